rulefuzz_layer(formats COLD USES rulefuzz::inputs HIDES nlohmann_json::nlohmann_json ${RULEFUZZ_LIBRARY_cmark}
  ${RULEFUZZ_LIBRARY_yaml-cpp})

# An exported validator carries the input language.
file(GLOB texts CONFIGURE_DEPENDS inside/* ../../generators/language/*.?pp ../../generators/language/constructs/*
  ../../generators/choices/tape.hpp ../../generators/choices/choices.?pp ../../reference/text_reader.cpp
  ../../reference/include/rulefuzz/reference/text_reader.hpp ../engine/include/rulefuzz/engine/random.hpp)
rulefuzz_embed(formats formats ${texts})
