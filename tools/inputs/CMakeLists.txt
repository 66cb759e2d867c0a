rulefuzz_layer(inputs COLD EXCEPT program_maker.cpp ctd/memory.cpp ctd/run.cpp
  FOLDERS guess ctd statement statement/reading USES rulefuzz::spec rulefuzz::generators HIDES ${RULEFUZZ_LIBRARY_gmp})
target_compile_definitions(rulefuzz_inputs PRIVATE RULEFUZZ_VERSION="${PROJECT_VERSION}")

# These run within validators and generators, and are compiled on the user's machine.
file(GLOB texts CONFIGURE_DEPENDS inside/*.* ../../generators/choices/tape.hpp ../../generators/choices/choices.?pp
  ../engine/include/rulefuzz/engine/random.hpp)
rulefuzz_embed(inputs inputs ${texts})

# This target only gives them the compiler's and the linter's checks.
add_library(testlib_runtime OBJECT inside/pattern.cpp inside/session.cpp inside/testlib_runtime.cpp)
rulefuzz_compile_options(testlib_runtime PLAIN)
target_link_libraries(testlib_runtime PRIVATE rulefuzz::engine)
