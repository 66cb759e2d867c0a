#include "tests/libfuzzer/target.hpp"
#include "tools/inputs/statement/reading/facts.hpp"
#include "tools/support/text.hpp"

// Every fact comes from a sentence that is there.
void rulefuzz::fuzz(std::string_view bytes) {
  const statement::Page page = statement::page_of(valid_utf8(bytes), bytes.size() % 2 == 0);
  const statement::Facts facts = statement::facts_of(statement::statement_of(page), {"a"}, {"2 x\n"});
  for (const statement::Relation& relation : facts.relations) require(relation.sentence < facts.sentences.size());
  for (const statement::Mention& mention : facts.mentions)
    require(!mention.clause || mention.clause < facts.outline.clauses.size());
  for (const statement::Example& example : statement::examples_on(page)) require(!example.arguments.empty());
}
