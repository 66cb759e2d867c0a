rulefuzz_layer(judge COLD FOLDERS languages functions USES rulefuzz::support HIDES ${RULEFUZZ_LIBRARY_seccomp})

file(GLOB texts CONFIGURE_DEPENDS inside/*.py inside/*.js inside/*.java inside/*.kt inside/*.h languages.toml)
rulefuzz_embed(judge judge ${texts} ${RULEFUZZ_KIT}/warden ${RULEFUZZ_KIT}/fork_server.o ${RULEFUZZ_KIT}/local_files.o
  ${RULEFUZZ_KIT}/coverage.o ${RULEFUZZ_KIT}/variants.o ${RULEFUZZ_KIT}/function_io.o)
add_dependencies(rulefuzz_judge rulefuzz_kit)
set_source_files_properties(cell.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)  # Its members have local types.
