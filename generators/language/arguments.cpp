#include "generators/language/arguments.hpp"

#include <algorithm>

namespace rulefuzz::language {
namespace {

class ArgumentStart final : public Construct {
 public:
  void run(Medium& medium) const override {
    parameter ? medium.json->start_argument(*parameter) : medium.json->start_hidden(name, tell);
  }

  std::string name;
  std::optional<std::size_t> parameter;
  std::optional<Tell> tell;
};

class Bracket final : public Construct {
 public:
  explicit Bracket(Arguments::Brackets opened) : opened_(opened) {}

  void run(Medium& medium) const override {
    opened_ == Arguments::Brackets::none ? medium.json->close_list()
                                         : medium.json->open_list(opened_ == Arguments::Brackets::rows);
  }

 private:
  Arguments::Brackets opened_;  // None for one that closes.
};

// The one name that the size grows with in a straight line.
std::optional<std::size_t> column_in(const Expression& size, Tell& tell) {
  if (size.op == Op::cell && size.operands.empty()) return size.name.column;
  if (size.operands.size() != 2) return std::nullopt;
  const bool is_left_fixed = size.operands[0].op == Op::constant;
  const Expression& fixed = size.operands[is_left_fixed ? 0 : 1];
  const auto number = static_cast<std::int64_t>(fixed.number);
  if (fixed.op != Op::constant) return std::nullopt;
  if (size.op == Op::add || (size.op == Op::subtract && !is_left_fixed)) {
    tell.offset += tell.factor * (size.op == Op::add ? number : -number);
  } else if (size.op == Op::multiply && number > 0) {
    tell.factor *= number;
  } else if (size.op != Op::larger || number != 0) {
    return std::nullopt;
  }
  return column_in(size.operands[is_left_fixed ? 1 : 0], tell);
}

}  // namespace

bool Arguments::begin(const std::string& name) {
  const auto found = std::find(calling_.parameters.begin(), calling_.parameters.end(), name);
  name_ = name;
  parameter_ = found != calling_.parameters.end() ? std::optional(found - calling_.parameters.begin()) : std::nullopt;
  if (parameter_) described_.insert(*parameter_);
  return parameter_.has_value();
}

void Arguments::note_size(const Expression& size, std::size_t depth) {
  Tell tell{parameter_.value_or(0), depth};
  const std::optional<std::size_t> column = parameter_ ? column_in(size, tell) : std::nullopt;
  if (column && hidden_.count(*column) > 0 && !*hidden_[*column]) *hidden_[*column] = tell;
}

void Arguments::enclose(Block& block, Brackets brackets, std::size_t names_before, bool is_outermost,
                        std::optional<std::size_t> column) {
  const Construct& item = *block.constructs.back();
  const auto insert = [&](std::unique_ptr<Construct> mark, bool is_before) {
    mark->at = item.at;
    mark->names_so_far = is_before ? names_before : item.names_so_far;
    block.constructs.insert(block.constructs.end() - (is_before ? 1 : 0), std::move(mark));
  };
  if (is_outermost) {
    auto start = std::make_unique<ArgumentStart>();
    start->name = name_;
    start->parameter = parameter_;
    if (!parameter_ && column) hidden_[*column] = &start->tell;
    has_hidden_lists_ = has_hidden_lists_ || (!parameter_ && !column);
    insert(std::move(start), true);
  }
  if (brackets == Brackets::none) return;
  insert(std::make_unique<Bracket>(brackets), true);
  insert(std::make_unique<Bracket>(Brackets::none), false);
}

bool Arguments::finish(Position start) const {
  for (std::size_t parameter = 0; parameter < calling_.parameters.size(); ++parameter) {
    if (described_.count(parameter) == 0)
      throw DescriptionError(start, "the function's parameter " + quoted_word(calling_.parameters[parameter]) +
                                        " is not described; for a list of rows, write `repeat n as " +
                                        calling_.parameters[parameter] + ":`");
  }
  return !has_hidden_lists_ &&
         std::all_of(hidden_.begin(), hidden_.end(), [](const auto& name) { return name.second->has_value(); });
}

}  // namespace rulefuzz::language
