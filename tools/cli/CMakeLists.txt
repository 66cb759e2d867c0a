rulefuzz_layer(cli COLD EXCEPT solve_many.cpp USES rulefuzz::suites rulefuzz::games HIDES CLI11::CLI11)
file(GLOB starter CONFIGURE_DEPENDS starter/*)
rulefuzz_embed(cli cli ${starter})
target_compile_definitions(rulefuzz_cli PRIVATE RULEFUZZ_VERSION="${PROJECT_VERSION}")

add_executable(rulefuzz main.cpp)
rulefuzz_compile_options(rulefuzz)
target_link_libraries(rulefuzz PRIVATE rulefuzz::cli)
# libgcc stays shared: with a second unwinder, an exception that passes through std::call_once aborts.
target_link_options(rulefuzz PRIVATE -Wl,--as-needed -static-libstdc++)
# Fewer pages to read at start-up.
include(CheckLinkerFlag)
check_linker_flag(CXX -Wl,--fatal-warnings,-z,pack-relative-relocs RULEFUZZ_PACKS_RELOCATIONS)
target_link_options(rulefuzz PRIVATE -Wl,--gc-sections
  $<$<BOOL:${RULEFUZZ_PACKS_RELOCATIONS}>:LINKER:-z,pack-relative-relocs>)
