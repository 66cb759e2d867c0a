#include "tools/inputs/statement/parameter_names.hpp"

#include "tools/support/text.hpp"

namespace rulefuzz::statement {

void name_by_parameters(Facts& facts, const judge::Function& function) {
  std::map<std::string, std::string> others = facts.row_names;
  const std::vector<judge::Parameter>& parameters = function.entry().parameters;
  const auto is_a_parameter = [&](const std::string& name) {
    return std::ranges::count(parameters, name, &judge::Parameter::name) > 0;
  };
  for (const Relation& relation : facts.relations) {
    if (relation.kind != Relation::Kind::equal || !relation.left.is_a_subject() || !relation.right.is_a_subject())
      continue;
    for (const auto& [name, meant] : {std::pair(relation.left.subjects[0], relation.right.subjects[0]),
                                      {relation.right.subjects[0], relation.left.subjects[0]}}) {
      if (name == name_in(name) && !is_a_parameter(name) && is_a_parameter(name_in(meant))) others.emplace(name, meant);
    }
  }
  facts.rename_subjects([&](const std::string& subject) {
    const auto other = others.find(name_in(subject));
    return other != others.end() ? replaced(subject, other->first, other->second) : subject;
  });
  // What is said of nodes holds for every tree and linked list.
  for (const Relation& relation : std::vector(facts.relations)) {
    for (const judge::Parameter& parameter : parameters) {
      Facts own{.relations = {relation}};
      const std::string list = parameter.name + (parameter.type.is_a_node() ? "" : "[]");
      own.rename_subjects([&](const std::string& subject) {
        return subject == "Node.length" ? list + ".length" : lower_case(subject) == "node.val" ? list + "[]" : subject;
      });
      const Relation& renamed = own.relations.front();
      if (parameter.type.innermost().is_a_node() &&
          (renamed.left.subjects != relation.left.subjects || renamed.right.subjects != relation.right.subjects))
        facts.relations.push_back(renamed);
    }
  }
}

}  // namespace rulefuzz::statement
