#!/usr/bin/env bats
# JSON as input, and the schema for editors.
# shellcheck disable=SC2154
load helpers

need_python() {
	/usr/bin/python3 -c 'import yaml, jsonschema' || skip "python3-yaml or python3-jsonschema is missing"
}

# by_schema FILE...: fails at the first that the schema refuses.
by_schema() {
	/usr/bin/python3 - "$ROOT/cpudb/schema.json" "$@" <<-END
		import json, sys, jsonschema, yaml
		schema = json.load(open(sys.argv[1]))
		jsonschema.Draft7Validator.check_schema(schema)
		for path in sys.argv[2:]:
		    jsonschema.Draft7Validator(schema).validate(yaml.load(open(path), yaml.CSafeLoader))
	END
}

@test "the committed schema is the loader's" {
	cpudb schema | diff - "$ROOT/cpudb/schema.json"
}

@test "the schema takes our files, and refuses what the loader does" {
	need_python
	mapfile -t files < <(find "$ROOT/cpudb" -name '*.yaml')
	by_schema "${files[@]}"
	for key in 'prat: 1' 'part: d82' 'part: 0x1000' 'aliases: ["a*"]' 'spe: {source: common}'; do
		echo "cpus: [{name: Cortex-X4, $key}]" >o.yaml
		run ! by_schema o.yaml
		has ValidationError
		run -1 cpudb validate --overlay o.yaml
	done
}

@test "the database as JSON generates the same bytes" {
	need_python
	cp -r "$ROOT/cpudb" db
	/usr/bin/python3 - <<-END
		import json, pathlib, yaml
		for path in list(pathlib.Path("db").rglob("*.yaml")):
		    data = yaml.load(path.read_text(), yaml.CSafeLoader)
		    path.with_suffix(".json").write_text(json.dumps(data, indent="\t"))
		    path.unlink()
	END
	cpudb generate --db db --check -o "$ROOT/generated"
}
