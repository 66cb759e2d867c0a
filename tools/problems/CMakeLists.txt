rulefuzz_layer(problems COLD USES rulefuzz::judge rulefuzz::generators rulefuzz::report)
set_source_files_properties(problem.cpp PROPERTIES COMPILE_DEFINITIONS RULEFUZZ_VERSION="${PROJECT_VERSION}")
