# git for tests, free of the settings of whoever runs them.
# shellcheck shell=bash

use_test_author() {
	unset EMAIL GIT_{AUTHOR,COMMITTER}_{NAME,EMAIL}
	export GIT_CONFIG_NOSYSTEM=1 GIT_CONFIG_GLOBAL=$BATS_TEST_TMPDIR/gitconfig
	git config --global user.name 'Test Author'
	git config --global user.email author@example.org
}

# commit_all FOLDER: makes it a repository if need be.
commit_all() {
	git -C "$1" init -q -b main 2>/dev/null && git -C "$1" add -A &&
		git -C "$1" commit -q --allow-empty -m 'As it was'
}
