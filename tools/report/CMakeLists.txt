rulefuzz_layer(report COLD USES rulefuzz::support HIDES nlohmann_json::nlohmann_json ${RULEFUZZ_LIBRARY_pugixml}
  ${RULEFUZZ_LIBRARY_csv})

file(GLOB texts CONFIGURE_DEPENDS page/* korean.tsv)
rulefuzz_embed(report report ${texts})
