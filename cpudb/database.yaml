# yaml-language-server: $schema=schema.json
format: 1
version: "2027.1"
