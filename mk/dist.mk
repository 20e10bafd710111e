# SPDX-License-Identifier: MIT
RELEASE := cpudb-$(VERSION)
TARBALL := $(BUILD)/$(RELEASE).tar.gz
DEB_SOURCE := $(BUILD)/deb/$(RELEASE)

# In a checkout, only tracked files: a private overlay that lies there must not be shipped.
ifneq ($(wildcard .git),)
LIST_RELEASE := git ls-files -z
else
LIST_RELEASE := find . -path ./build -prune -o ! -type d -printf '%P\0'
endif
# Of the last commit, which is also the time of each file in the tarball.
SOURCE_DATE_EPOCH ?= $(shell [ -e .git ] && git log -1 --format=%ct 2>/dev/null || \
	stat -c %Y Makefile)

.PHONY: dist deb

dist: $(TARBALL)

$(TARBALL): FORCE
	@mkdir -p $(@D)
	$(LIST_RELEASE) >$@.list
	LC_ALL=C sort -z $@.list | tar -c -f $@ -I 'gzip -9n' --owner=0 --group=0 --numeric-owner \
		--mode=u+w,go=u,go-w --mtime=@$(SOURCE_DATE_EPOCH) --transform='s,^,$(RELEASE)/,S' \
		--null -T -
	@$(RM) $@.list

# The Debian changelog is written here, so that the version stays in one place.
deb: $(TARBALL)
	$(RM) -r $(BUILD)/deb
	mkdir $(BUILD)/deb
	tar -x -f $< -C $(BUILD)/deb
	cp -R $(DEB_SOURCE)/packaging/debian $(DEB_SOURCE)/debian
	cp LICENSE $(DEB_SOURCE)/debian/copyright
	printf 'cpudb (%s) unstable; urgency=medium\n\n  * Release %s.\n\n -- %s  %s\n' \
		$(VERSION) $(VERSION) "$$(sed -n 's/^Maintainer: //p' packaging/debian/control)" \
		"$$(date -uR -d @$(SOURCE_DATE_EPOCH))" >$(DEB_SOURCE)/debian/changelog
	cd $(DEB_SOURCE) && env -u MAKEFLAGS -u BUILD dpkg-buildpackage --build=binary --no-sign
	mv $(BUILD)/deb/cpudb_$(VERSION)_*.deb $(BUILD)
