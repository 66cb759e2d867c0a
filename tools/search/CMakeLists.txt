rulefuzz_layer(search COLD USES rulefuzz::problems)
set_source_files_properties(corpus.cpp PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O2>)
