# The catalog, and the folder of each game.
file(GLOB hot CONFIGURE_DEPENDS */fuzz_*.cpp)  # Millions of cases a second pass through these.
rulefuzz_layer(games COLD EXCEPT ${hot} FOLDERS tiles dice USES rulefuzz::fuzz rulefuzz::faults)
target_compile_options(rulefuzz_games_hot PRIVATE $<$<CONFIG:Release>:-O1>)  # It runs no slower, and builds sooner.

file(GLOB solutions CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/examples/*/right.cpp)
rulefuzz_embed(games catalog ${solutions})
