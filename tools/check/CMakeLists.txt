rulefuzz_layer(check COLD USES rulefuzz::locate rulefuzz::formats)
target_compile_definitions(rulefuzz_check PRIVATE RULEFUZZ_VERSION="${PROJECT_VERSION}")
