#include "tools/mutants/workbench.hpp"

#include "tools/support/text.hpp"

namespace rulefuzz::mutants {

Workbench::Workbench(fs::path file, judge::JudgeOptions options, const judge::Limits& limits,
                     const judge::Program& original)
    : source(decode_text(read_file(file, judge::kMaxSourceBytes))),
      adapter(original.language().adapter()),
      file_(std::move(file)),
      options_(std::move(options)),
      limits_(limits),
      way_(original.built().way) {
  options_.build.leniency = original.leniency();
}

std::shared_ptr<judge::Program> Workbench::build(std::string text, std::optional<double> seconds,
                                                 const std::function<void(judge::Recipe&)>& adapt) const {
  judge::JudgeOptions options = options_;
  judge::BuildOptions& changed = options.build;
  changed.text = std::move(text);
  const std::vector<judge::Recipe> recipes =
      judge::recipes_for(file_, judge::language_of(file_, options_.language, changed.house), changed);
  judge::Recipe recipe = recipes.at(way_ < recipes.size() ? way_ : 0);
  if (adapt) adapt(recipe);
  judge::Limits limits = limits_;
  if (seconds) std::tie(limits.seconds, limits.takes_time_bonus) = std::pair(*seconds, false);
  return std::make_shared<judge::Program>(judge::build({recipe}, options_.chosen_confinement()), options, limits);
}

}  // namespace rulefuzz::mutants
