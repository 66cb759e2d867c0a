rulefuzz_layer(hunt COLD USES rulefuzz::search)
set_source_files_properties(solve_many.cpp PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O2>)
