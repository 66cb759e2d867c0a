// The generators and domains of lines, moves and boards.
#include "generators/choices/shrinking_gen.hpp"
#include "generators/choices/typed.hpp"
#include "generators/recipe.hpp"
#include "generators/strategies/typed_strategies.hpp"
#include "generators/tiles/board_codec.hpp"
#include "generators/tiles/board_recipe.hpp"
#include "rulefuzz/engine/projection.hpp"
#include "rulefuzz/engine/rapidcheck.hpp"
#include "rulefuzz/generators/arbitrary.hpp"
#include "rulefuzz/reference/judge_text.hpp"

namespace rulefuzz::generators {
namespace {

rc::Gen<Board> any_boards(const BoardLimits& limits) {
  return from_recipe({limits.max_side - limits.min_side + 1, kSpans, kDensities}, [limits](const auto& drawn, Rng rng) {
    return fill_board(mix_for(limits.min_side + drawn[0], drawn[1], drawn[2], limits, rng), rng);
  });
}

rc::Gen<Row> any_lines(const BoardLimits& limits) {
  return rc::gen::map(any_boards(limits), [](const Board& board) { return board.front(); });
}

rc::Gen<Board> screened_boards(int moves, const BoardLimits& limits) {
  const auto up_to = [=](int percentile) {
    return from_recipe({percentile, kSpans, kDensities}, [=](const auto& drawn, Rng rng) {
      const int side = std::clamp(side_at_percentile(drawn[0], rng), limits.min_side, limits.max_side);
      return fragile_board(mix_for(side, drawn[1], drawn[2], limits, rng), moves, limits, rng);
    });
  };
  return small_at_first<Board>(up_to(kSmallBoardPercent), up_to(100));
}

// The campaign asks this of every case, so it does not go through the description.
bool fits(const Board& board, const BoardLimits& limits) {
  return std::cmp_greater_equal(board.size(), limits.min_side) && std::cmp_less_equal(board.size(), limits.max_side) &&
         reference::is_legal_board(board, limits.max_tile);
}

// The tiles that may be given, so that those made by one move stay within the limit too.
BoardLimits before_a_move(BoardLimits limits) {
  limits.max_tile = std::max<Tile>(2, limits.max_tile / 2);
  return limits;
}

Measure measure_board(const Board& board) {
  Measure measure;
  measure.add_header(std::ssize(board));
  for (const Row& row : board) measure.add_cells(row);
  return measure;
}

// A rich starter, and the largest board with a tile in each corner, which only the outermost lines can bring together.
std::map<std::uint64_t, Board> fixed_boards() {
  Board corners(kMaxSide, Row(kMaxSide));
  for (Row* row : {&corners.front(), &corners.back()}) row->front() = row->back() = 2;
  return {{0, {{4, 4, 0}, {2, 0, 2}, {0, 8, 16}}}, {30, corners}};
}

}  // namespace

rc::Gen<Board> boards(const BoardLimits& limits) {
  return choices::shrinking(any_boards(limits), choices::typed_domain(board_codec(limits)));
}

rc::Gen<Row> lines(const BoardLimits& limits) {
  return choices::shrinking(any_lines(limits), choices::typed_domain(line_codec(limits)));
}

rc::Gen<Board> fragile_boards(int moves, const BoardLimits& limits) {
  return choices::shrinking(screened_boards(moves, limits), choices::typed_domain(board_codec(limits)));
}

Domain<Row> line_domain(const BoardLimits& limits) {
  Domain<Row> domain = choices::typed_domain(line_codec(before_a_move(limits)));
  domain.generator = from_rapidcheck(any_lines(before_a_move(limits)));
  // A line is shown without its length.
  domain.measure = [](const Row& line) {
    Measure measure;
    measure.add_cells(line);
    return measure;
  };
  domain.print = [](const Row& line) { return reference::line_text(line) + '\n'; };
  const Enumerator<Row> with_length = domain.enumerator;
  domain.enumerator = {[=](std::size_t values, std::uint64_t cap) { return with_length.count_below(values + 1, cap); },
                       [=](std::size_t values, const auto& visit) { with_length.visit_below(values + 1, visit); }};
  strategies::add_strategies(domain, line_codec(before_a_move(limits)), {.mutation = 10});
  return domain;
}

Domain<MoveCase> move_domain(const BoardLimits& limits) {
  const BoardLimits given = before_a_move(limits);
  Domain<MoveCase> domain;
  domain.generator = from_rapidcheck(rc::gen::map(any_boards(given), [](Board board) {
    return MoveCase{std::move(board), {kDirections.begin(), kDirections.end()}};
  }));
  domain.measure = [](const MoveCase& input) {
    Measure measure = measure_board(input.board);
    // Left sorts first, as it is the easiest to read.
    for (const Direction direction : input.directions) measure.add_header(static_cast<int>(direction) ^ 2);
    return measure;
  };
  domain.is_legal = [given](const MoveCase& input) { return fits(input.board, given) && !input.directions.empty(); };
  domain.passes.push_back({"keep_one_direction", [](Gate<MoveCase>& gate) {
                             for (const Direction direction : kDirections)
                               gate.attempt({gate.best().board, {direction}});
                           }});
  for (const Pass<Board>& pass : choices::typed_domain(board_codec(given)).passes) {
    domain.passes.push_back(project<MoveCase>(
        pass, [](const MoveCase& input) -> const Board& { return input.board; },
        [](const MoveCase& input, Board board) {
          return MoveCase{std::move(board), input.directions};
        }));
  }
  domain.print = [](const MoveCase& input) { return reference::board_text(input.board); };
  domain.weight = [](const MoveCase& input) { return input.board.size() * input.directions.size(); };
  return domain;
}

Domain<Board> board_domain(int moves, const BoardLimits& limits) {
  Domain<Board> domain = choices::typed_domain(board_codec(limits));
  domain.generator = from_rapidcheck(screened_boards(moves, limits), Sizes::grow);
  domain.measure = measure_board;
  domain.is_legal = [limits](const Board& board) { return fits(board, limits); };
  domain.print = reference::board_text;
  domain.fixed_cases.merge(fixed_boards());
  std::erase_if(domain.fixed_cases, [&](const auto& fixed) { return !fits(fixed.second, limits); });
  domain.draw_smaller = [=](const Board& best, std::uint64_t seed) {
    Rng rng(seed);
    return smaller_board(best, moves, limits, rng);
  };
  // There are few 2x2 boards that differ in more than scale. With these draws, wandering finds nothing more.
  domain.fresh_tries = [](const Board& best) -> std::uint64_t { return best.size() <= 3 ? 300 : 2500; };
  domain.last_resorts.clear();
  strategies::add_strategies(domain, board_codec(limits), {.mutation = 50});
  return domain;
}

}  // namespace rulefuzz::generators
