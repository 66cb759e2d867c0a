# The catalog, and the folder of each game.
file(GLOB warm CONFIGURE_DEPENDS */fuzz_*.cpp)  # Millions of cases a second pass through these.
rulefuzz_layer(games COLD EXCEPT ${warm} FOLDERS tiles dice USES rulefuzz::fuzz rulefuzz::faults)

file(GLOB solutions CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/examples/*/right.cpp)
rulefuzz_embed(games catalog ${solutions})
