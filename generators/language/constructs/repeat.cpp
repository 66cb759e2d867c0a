// repeat q:, repeat i in 2..n:, repeat 1..50:: rounds, counted by an earlier value or not at all.
// list n of w[1..9] = "a-z": the same within a line.
#include <numeric>

#include "generators/language/constructs.hpp"
#include "generators/language/distinct_rounds.hpp"

namespace rulefuzz::language {
namespace {

constexpr int kMaxRepeatDepth = 4;
constexpr std::size_t kTriesPerRound = 60;

class Repeat final : public Construct {
 public:
  void run(Medium& medium) const override {
    medium.scope.note(column, {});
    if (!rounds.longest) return run_rounds(medium, medium.size(rounds.size, "repeat"));
    auto [fewest, most] = medium.bounds({rounds.size, *rounds.longest}, "repeat");
    // A blank line could not be told from none.
    if (place == Place::whole_line && !medium.json) fewest = std::clamp<Number>(1, fewest, most);
    if (medium.reader != nullptr) return read_uncounted(medium, std::max<Number>(0, fewest), most);
    run_rounds(medium, static_cast<std::size_t>(medium.choices.integer(count_label, std::max<Number>(0, fewest),
                                                                       std::max<Number>(0, most), Role::size)));
  }

  enum class Place { lines, whole_line, start_of_line, later_in_line };

  Place place = Place::lines;
  Heading::Dimension rounds;
  Block body;
  RoundRules rules;
  std::vector<std::string> closing_line;
  bool is_last = false;
  Label label = 0;
  Label count_label = 0;
  std::size_t column = 0;

 private:
  // What the rules need to know of the rounds so far.
  struct Progress {
    DistinctRounds distinct;
    std::vector<Wide> room = {};      // Under each cap.
    std::vector<Wide> cheapest = {};  // What a round costs at least.
    std::vector<std::vector<Wide>> keys = {};
  };

  void run_round(Medium& medium, std::size_t round) const {
    if (rounds.index)
      medium.scope.note(*rounds.index, {0, 1, 1, choices::shifted(medium.number(rounds.first_index, "repeat"), round)});
    const std::size_t start = medium.text.size();
    body.run(medium);
    if (medium.reader == nullptr && !closing_line.empty() &&
        starts_with_closing_line(TextReader(std::string_view(medium.text).substr(start))))
      medium.reject("a round looks like the closing line");
  }

  void run_rounds(Medium& medium, std::size_t count) const {
    medium.spend(count);
    const std::size_t list = medium.choices.open_list(label);
    Progress progress{{medium, rules.distinct}};
    if (medium.may_mend()) start_caps(medium, count, progress);
    for (std::size_t round = 0; round < count; ++round) {
      medium.may_mend() ? draw_round(medium, round, count, progress) : run_round(medium, round);
      medium.choices.end_span(list);
    }
    if (medium.may_mend() && rules.sorted) sort_rounds(medium, medium.choices.tape.lists[list], progress.keys);
  }

  [[nodiscard]] bool starts_with_closing_line(TextReader reader) const {
    const auto is_next = [&](const std::string& word) { return !reader.at_end() && reader.word(word) == word; };
    try {
      return std::all_of(closing_line.begin(), closing_line.end(), is_next) && reader.at_line_end();
    } catch (const ParseError&) {
      return false;
    }
  }

  void read_uncounted(Medium& medium, Number fewest, Number most) const {
    const std::size_t count = medium.choices.tape.choices.size();
    medium.choices.record({0, fewest, most, count_label, Role::size});
    const std::size_t list = medium.choices.open_list(label);
    Number round = 0;
    for (; medium.json && round < most && !medium.at_line_end(); ++round) {
      run_round(medium, static_cast<std::size_t>(round));
      medium.choices.end_span(list);
    }
    for (; !medium.json && round < most; ++round) {
      // Asking for the end of the input may skip the end of the line, so that is asked first.
      const bool is_within_line = place == Place::later_in_line || (place != Place::lines && round > 0);
      if ((is_within_line && medium.reader->at_line_end()) || medium.reader->at_end()) break;
      if (!closing_line.empty() && starts_with_closing_line(medium.reader->ahead())) break;
      medium.spend(1);
      const auto read = [&] { run_round(medium, static_cast<std::size_t>(round)); };
      // Where other lines follow, the first that is no round ends the repeat.
      if (is_last || !closing_line.empty() || round < fewest) {
        read();
      } else if (!medium.try_reading(read, [] { return true; }).second) {
        break;
      }
      medium.choices.end_span(list);
    }
    if (round < fewest)
      medium.reject("the repeat ends after " + std::to_string(round) + " rounds, and needs " + std::to_string(fewest));
    medium.choices.tape.choices[count].value = round;
  }

  void start_caps(Medium& medium, std::size_t count, Progress& progress) const {
    for (const RoundRules::Cap& cap : rules.caps)
      progress.room.push_back(medium.scope.evaluate(cap.limit).value_or(-1));
    progress.cheapest.resize(rules.caps.size());
    if (!rules.caps.empty() && count > 1 && medium.choices.draws_all()) {
      const Medium::Mark start = medium.mark();
      if (!try_round(medium, 0, 0)) progress.cheapest = costs_since(medium, start);
      medium.rewind(start);
    }
    for (std::size_t i = 0; i < rules.caps.size(); ++i) {
      if (progress.room[i] < progress.cheapest[i] * static_cast<Wide>(count))
        medium.reject("so many rounds pass their cap");
    }
  }

  [[nodiscard]] std::vector<Wide> costs_since(const Medium& medium, const Medium::Mark& start) const {
    std::vector<Wide> costs;
    costs.reserve(rules.caps.size());
    for (const RoundRules::Cap& cap : rules.caps)
      costs.push_back(medium.scope.evaluate(cap.cost, {start.time}).value_or(0));
    return costs;
  }

  std::optional<Refusal> try_round(Medium& medium, std::size_t round, std::uint64_t ration) const {
    choices::Choices& source = medium.choices;
    const std::uint64_t outer_ration = std::exchange(source.ration, std::min(source.ration, ration));
    const std::size_t outer_labels = source.rationed.size();
    for (const RoundRules::Cap& cap : rules.caps)
      source.rationed.insert(source.rationed.end(), cap.labels.begin(), cap.labels.end());
    std::optional<Refusal> refusal;
    try {
      run_round(medium, round);
    } catch (Refusal& refused) {
      refusal = std::move(refused);
    }
    source.ration = outer_ration;
    source.rationed.resize(outer_labels);
    return refusal;
  }

  // A round that breaks a rule is drawn again: evenly, and within a smaller ration if it cost too much.
  void draw_round(Medium& medium, std::size_t round, std::size_t count, Progress& progress) const {
    const auto spare = [&](std::size_t cap) {
      return progress.room[cap] - progress.cheapest[cap] * static_cast<Wide>(count - round - 1);
    };
    Wide ration = std::numeric_limits<std::uint64_t>::max();
    for (std::size_t i = 0; i < rules.caps.size(); ++i)
      ration = std::clamp<Wide>(spare(i) - progress.cheapest[i], 0, ration);
    const std::optional<choices::Flavour> outer_flavour = medium.choices.flavour_override;
    const Medium::Mark start = medium.mark();
    for (std::size_t tries = 1;; ++tries) {
      std::optional<Refusal> refusal =
          progress.distinct.with_help([&] { return try_round(medium, round, static_cast<std::uint64_t>(ration)); });
      medium.choices.flavour_override = outer_flavour;
      const std::vector<Wide> costs = refusal ? std::vector<Wide>{} : costs_since(medium, start);
      for (std::size_t i = 0; i < costs.size() && !refusal; ++i) {
        if (costs[i] > spare(i)) refusal = Refusal{"the rounds pass their cap"};
        if (refusal) ration /= 2;
      }
      if (!refusal && !progress.distinct.admit(start, tries)) refusal = Refusal{"the rounds cannot all be distinct"};
      if (!refusal) {
        for (std::size_t i = 0; i < costs.size(); ++i) progress.room[i] -= costs[i];
        if (rules.sorted) progress.keys.push_back(key_since(medium, *rules.sorted, start));
        return;
      }
      // The last of n distinct rounds may take n tries.
      const std::size_t most_tries = kTriesPerRound + (rules.distinct.empty() ? 0 : 8 * round);
      // A ration keeps rounds within their caps, but makes no room in a case that is full.
      const bool has_no_room = refusal->is_too_large && (rules.caps.empty() || medium.is_full());
      if (!medium.choices.script().mix || tries == most_tries || has_no_room) throw std::move(*refusal);
      if (refusal->is_too_large) ration /= 2;
      ++medium.redraws;
      medium.rewind(start);
      medium.choices.flavour_override = tries < 3 ? choices::Flavour::small : choices::Flavour::uniform;
    }
  }

  // Whole rounds move, so that what holds within each still does.
  static void sort_rounds(Medium& medium, const choices::List& list, const std::vector<std::vector<Wide>>& keys) {
    std::vector<std::size_t> order(keys.size());
    std::iota(order.begin(), order.end(), 0);
    std::stable_sort(order.begin(), order.end(), [&](std::size_t a, std::size_t b) { return keys[a] < keys[b]; });
    std::vector<Choice>& tape = medium.choices.tape.choices;
    std::vector<Choice> sorted;
    for (const std::size_t round : order)
      sorted.insert(sorted.end(), tape.begin() + list.bounds[round], tape.begin() + list.bounds[round + 1]);
    std::copy(sorted.begin(), sorted.end(), tape.begin() + list.bounds.front());
    medium.is_mended = true;
  }
};

// Parses the count, and then the body with `parse_body`.
void add_repeat(Parser& parser, LineParser& line, Block& block, Position at,
                const std::function<void(Repeat&)>& parse_body) {
  if (parser.repeat_depth == kMaxRepeatDepth) throw DescriptionError(at, "repeats may be nested 4 deep at most");
  auto repeat = std::make_unique<Repeat>();
  const std::size_t first = parser.origins.size();
  const std::optional<Heading::Dimension> numbered = parser.numbered(line, repeat->body);
  repeat->rounds = numbered ? *numbered : Heading::Dimension{line.whole_number()};
  if (!numbered && line.accept("..")) repeat->rounds.longest = line.whole_number();
  parser.note_structure(repeat->rounds.size);
  parser.begin_item(line.sees("as") || line.sees("of") ? line.peek(1).text : "");
  if (!repeat->rounds.longest) parser.note_size(repeat->rounds.size, 0);
  if (line.accept("as")) line.expect_name();
  const std::size_t items_before = parser.items_so_far;
  ++parser.repeat_depth;
  parse_body(*repeat);
  --parser.repeat_depth;
  // A round of one item is that item, and no row.
  const bool has_rows = std::exchange(parser.items_so_far, items_before) > items_before + 1;
  repeat->label = parser.new_label({"repeat"});
  repeat->count_label = parser.new_label({"the number of rounds", repeat->rounds.longest ? Role::size : Role::number});
  repeat->column = parser.new_column();
  parser.finish(repeat->column, first);
  parser.repeats[repeat->column] = {&block, &repeat->rules};
  parser.add(block, at, std::move(repeat));
  parser.end_item(block, has_rows ? Arguments::Brackets::rows : Arguments::Brackets::flat, first);
}

}  // namespace

bool parse_repeat(Parser& parser, LineParser& line, Block& block) {
  const Position at = line.peek().at;
  if (!line.accept_statement("repeat")) return false;
  ++parser.items_so_far;
  add_repeat(parser, line, block, at, [&](Repeat& repeat) {
    line.expect(":");
    parser.parse_body(line, repeat.body);
    const SourceLine* next = parser.next_line();
    repeat.is_last = next == nullptr && parser.repeat_depth == 1;
    if (repeat.rounds.longest && !parser.arguments && next != nullptr && next->indent == line.source.indent)
      repeat.closing_line = literal_words(*next);
  });
  return true;
}

bool parse_list(Parser& parser, LineParser& line, Block& block, bool starts_line) {
  const Position at = line.peek().at;
  if (!line.accept_statement("list")) return false;
  add_repeat(parser, line, block, at, [&](Repeat& repeat) {
    line.expect("of");
    if (parser.parse_item(line, repeat.body)) throw DescriptionError(at, "a grid or a graph needs a line of its own");
    repeat.place = !starts_line    ? Repeat::Place::later_in_line
                   : line.at_end() ? Repeat::Place::whole_line
                                   : Repeat::Place::start_of_line;
  });
  return true;
}

}  // namespace rulefuzz::language
