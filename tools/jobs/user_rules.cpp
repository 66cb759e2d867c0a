// A user's rule: built into a library, and called in batches by a confined worker.
#include <cstring>

#include "rulefuzz/jobs/rules.hpp"
#include "rulefuzz/judge/headers.hpp"
#include "rulefuzz/reference/merge.hpp"
#include "rulefuzz/support/embedded.hpp"
#include "rulefuzz/support/errors.hpp"
#include "rulefuzz/support/text.hpp"

namespace rulefuzz::jobs {
namespace {

// As in impl_worker.cpp.
enum Call { kList, kMerge, kMove, kSearch, kDice };

constexpr judge::Limits kBatchLimits{.seconds = 2, .memory_mib = 2048};
using Ints = std::vector<std::int32_t>;
using Worker = std::shared_ptr<judge::Program>;

class Results {
 public:
  explicit Results(std::string_view bytes) : bytes_(bytes) {}

  std::int32_t next() {
    std::int32_t value = 0;
    if (bytes_.size() < sizeof value) throw std::length_error("it ended the process instead of returning");
    std::memcpy(&value, bytes_.data(), sizeof value);
    bytes_.remove_prefix(sizeof value);
    return value;
  }

 private:
  std::string_view bytes_;
};

Outcome<std::string> call_worker(const Worker& worker, const Ints& request) {
  return worker->run_cold({reinterpret_cast<const char*>(request.data()), request.size() * sizeof request[0]});
}

template <class Numbers>
void append(Ints& request, const Numbers& numbers) {
  for (const auto number : numbers) request.push_back(static_cast<std::int32_t>(number));
}

template <class Case, class Result>
class BatchRunner final : public Runner<Case, Result> {
 public:
  using Encode = std::function<void(const Case&, Ints&)>;
  using Decode = std::function<Result(const Case&, Results&)>;

  BatchRunner(Worker worker, Encode encode, Decode decode)
      : worker_(std::move(worker)), encode_(std::move(encode)), decode_(std::move(decode)) {}

  Outcome<Result> run(const Case& input) override { return run_batch({input}).front(); }

  std::vector<Outcome<Result>> run_all(const std::vector<Case>& inputs) override {
    std::vector<Outcome<Result>> batch = run_batch(inputs);
    if (batch.front().status == Verdict::AC) return batch;
    // Some case stopped the worker, and running them singly shows which.
    std::vector<Outcome<Result>> singles;
    for (const Case& input : inputs) {
      singles.push_back(run(input));
      if (singles.back().status != Verdict::AC) return singles;
    }
    if (batch.front().status != Verdict::RE) return singles;
    batch.front().detail += "\nThis happens only after other calls in the same process.";
    singles.back() = batch.front();
    return singles;
  }

 private:
  // An outcome for each case, or one for the batch if that failed.
  std::vector<Outcome<Result>> run_batch(const std::vector<Case>& inputs) {
    request_.clear();
    for (const Case& input : inputs) encode_(input, request_);
    const Outcome<std::string> reply = call_worker(worker_, request_);
    if (reply.status != Verdict::AC) return {{reply.status, {}, reply.detail}};
    std::vector<Outcome<Result>> outcomes;
    outcomes.reserve(inputs.size());
    Results results(reply.result);
    try {
      for (const Case& input : inputs) outcomes.push_back({Verdict::AC, decode_(input, results)});
    } catch (const std::length_error& error) {
      return {{Verdict::RE, {}, error.what()}};
    }
    return outcomes;
  }

  Worker worker_;
  Encode encode_;
  Decode decode_;
  Ints request_;
};

template <class Case, class Result, class Encode, class Decode>
Subject<Case, Result> batched(const Worker& worker, Encode encode, Decode decode) {
  return [=] { return std::make_unique<BatchRunner<Case, Result>>(worker, encode, decode); };
}

void encode_board(Call call, const Board& board, int argument, Ints& request) {
  append(request, std::array<int, 3>{call, static_cast<int>(board.size()), argument});
  for (const Row& row : board) append(request, row);
}

// With only a merge, a board is moved line by line.
MoveSubject move_subject(const Worker& worker, bool by_lines) {
  const auto encode = [by_lines](const MoveCase& input, Ints& request) {
    const int side = static_cast<int>(input.board.size());
    for (const Direction direction : input.directions) {
      if (!by_lines) encode_board(kMove, input.board, static_cast<int>(direction), request);
      for (int index = 0; by_lines && index < side; ++index) {
        append(request, std::array<int, 2>{kMerge, side});
        append(request, reference::read_line(input.board, direction, index));
      }
    }
  };
  const auto decode = [by_lines](const MoveCase& input, Results& results) {
    std::vector<Board> boards(input.directions.size(), input.board);
    Row line(input.board.size());
    for (std::size_t i = 0; i < boards.size(); ++i) {
      for (int index = 0; index < std::ssize(line); ++index) {
        for (Tile& tile : line) tile = results.next();
        reference::write_line(boards[i], by_lines ? input.directions[i] : Direction::left, index, line);
      }
    }
    return boards;
  };
  return batched<MoveCase, std::vector<Board>>(worker, encode, decode);
}

SearchSubject search_subject(const Worker& worker, const Depths& depths) {
  const auto encode = [depths](const Board& board, Ints& request) {
    for (const int depth : depths(board)) encode_board(kSearch, board, depth, request);
  };
  const auto decode = [depths](const Board& board, Results& results) {
    std::vector<Tile> tiles(depths(board).size());
    for (Tile& tile : tiles) tile = results.next();
    return tiles;
  };
  return batched<Board, std::vector<Tile>>(worker, encode, decode);
}

Subject<DiceCase, DiceResult> dice_subject(const Worker& worker) {
  const auto encode = [](const DiceCase& input, Ints& request) {
    append(request, std::array<int, 6>{kDice, input.rows(), input.columns(), input.row, input.column,
                                       static_cast<int>(input.commands.size())});
    for (const auto& row : input.map) append(request, row);
    append(request, input.commands);
  };
  const auto decode = [](const DiceCase&, Results& results) {
    DiceResult result{std::vector<int>(std::clamp(results.next(), 0, kMaxCommands))};
    for (int& top : result.tops) top = results.next();
    return result;
  };
  return batched<DiceCase, DiceResult>(worker, encode, decode);
}

judge::Recipe library_recipe(const fs::path& file, const judge::Arguments& flags) {
  judge::Recipe recipe{{.title = "--impl", .package = "g++"}};
  if (read_start(file, 4) == "\177ELF") {
    recipe.files["rule.so"] = read_file(file);
    return recipe;
  }
  const judge::Language* language = judge::guess_language(file);
  if (language == nullptr || (language->habits != judge::Habits::c && language->habits != judge::Habits::cpp))
    throw InputError("--impl takes a C or C++ file, or a shared library");
  const bool is_c = language->habits == judge::Habits::c;
  const std::string source = decode_text(read_file(file, judge::kMaxSourceBytes));
  const std::string name = is_c ? "rule.c" : "rule.cpp";
  judge::Headers headers(fs::canonical(file).parent_path(), fs::canonical(file).parent_path());
  recipe.files[name] = headers.redirect(file, source);
  recipe.files.merge(headers.copies);
  // Declared first, so that a wrong signature is a compile error, and C++ needs no extern "C" of its own.
  const std::string declarations = signatures_for("merge") + signatures_for("search") + signatures_for("dice");
  recipe.files["rulefuzz_rule.h"] = is_c ? declarations : "extern \"C\" {\n" + declarations + "}\n";
  recipe.language.source = name;
  recipe.language.compile = {is_c ? "gcc" : "g++",
                             is_c ? "-std=gnu17" : "-std=gnu++20",
                             "-O2",
                             "-shared",
                             "-fPIC",
                             "-include",
                             "rulefuzz_rule.h",
                             name,
                             "-o",
                             "rule.so"};
  recipe.language.compile.insert(recipe.language.compile.end(), flags.begin(), flags.end());
  recipe.language.compile.emplace_back("-lm");
  return recipe;
}

judge::Recipe worker_recipe(const fs::path& library, bool sanitize) {
  judge::Recipe recipe{{.title = "--impl",
                        .package = "g++",
                        .source = "worker.cpp",
                        .compile = {"g++", "-std=c++17", "-O2", "worker.cpp", "-o", "Main", "-ldl"}}};
  recipe.files["worker.cpp"] = embedded("tools/judge/inside/impl_worker.cpp");
  recipe.language.run = {"{box}/Main", library / "rule.so"};
  recipe.language.readable = {library};
  if (!sanitize) return recipe;
  recipe.language.compile.insert(recipe.language.compile.end(), judge::kSanitizerFlags.begin(),
                                 judge::kSanitizerFlags.end());
  recipe.language.environment = {judge::kSanitizerSettings};
  recipe.language.time_factor = 5;
  return recipe;
}

}  // namespace

std::string signatures_for(const std::string& rule) {
  if (rule == "merge")
    return "void rulefuzz_merge(int *line, int n);\nvoid rulefuzz_move(int *board, int n, int direction);\n";
  if (rule == "search") return "int rulefuzz_search(const int *board, int n, int moves);\n";
  return "int rulefuzz_dice(int n, int m, int x, int y, const int *map, int k, const int *commands, int *tops);\n";
}

UserRules user_rules(const fs::path& file, const judge::Arguments& flags, const judge::JudgeOptions& options) {
  if (!fs::is_regular_file(file)) throw InputError("cannot read " + file.string() + ": no such file");
  const judge::Confinement confinement = options.chosen_confinement();
  judge::Arguments all_flags = options.build.sanitize ? judge::kSanitizerFlags : judge::Arguments{};
  all_flags.insert(all_flags.end(), flags.begin(), flags.end());
  const auto library = std::make_shared<judge::Build>(judge::build({library_recipe(file, all_flags)}, confinement));
  if (library->compile_error)
    return {{},
            replaced(*library->compile_error, library->recipe.language.source + ":", file.filename().string() + ":")};
  judge::Build built = judge::build({worker_recipe(library->box.path, options.build.sanitize)}, confinement);
  if (built.compile_error) throw ToolError("cannot build the worker: " + *built.compile_error);
  // The deleter keeps the library's folder in the cache for as long as the worker lives.
  const Worker worker(new judge::Program(std::move(built), options, kBatchLimits),
                      [library](const judge::Program* program) { delete program; });

  const Outcome<std::string> listed = call_worker(worker, {kList});
  if (listed.status != Verdict::AC || listed.result.size() < 5 * sizeof(std::int32_t)) {
    throw InputError("cannot load " + file.string() + ": " +
                     replaced(listed.detail, library->box.path.string() + "/rule.so: ", ""));
  }
  const auto defines = [&](Call call) { return listed.result[call * sizeof(std::int32_t)] != 0; };
  Rules rules{.shows_dice_state = false};
  if (defines(kMerge) || defines(kMove)) rules.move = move_subject(worker, defines(kMerge));
  if (defines(kMerge) && defines(kMove)) rules.second_move = move_subject(worker, false);
  if (defines(kSearch)) rules.search = [worker](const Depths& depths) { return search_subject(worker, depths); };
  if (defines(kDice)) rules.dice = dice_subject(worker);
  return {rules, std::nullopt};
}

}  // namespace rulefuzz::jobs
