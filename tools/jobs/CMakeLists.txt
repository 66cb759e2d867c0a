rulefuzz_layer(jobs COLD USES rulefuzz::formats rulefuzz::report)
# Millions of cases a second pass through these.
set_source_files_properties(fuzz_merge.cpp fuzz_dice.cpp rules.cpp user_rules.cpp solve_many.cpp
  PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O2>)
