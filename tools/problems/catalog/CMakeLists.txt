# The catalog, and the folder of each game.
rulefuzz_layer(catalog COLD FOLDERS ../tiles ../dice USES rulefuzz::fuzz rulefuzz::faults)

# Millions of cases a second pass through these.
file(GLOB hot ../*/fuzz_*.cpp)
set_source_files_properties(${hot} PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O2>)

file(GLOB solutions CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/examples/*/right.cpp)
rulefuzz_embed(catalog catalog ${solutions})
