// A problem's checker, by testlib's conventions or by Kattis's.
#pragma once

#include "tools/inputs/directed.hpp"
#include "tools/spec/jury_program.hpp"

namespace rulefuzz {

/// What a checker says of one output.
struct Opinion {
  enum Kind {
    accepts,
    rejects,
    gives_points,
    gives_up,  // It says that the fault is its own, or the answer's.
    crashes,
  } kind;
  std::string words = {};
  double points = 0;
};

Opinion opinion_in(const judge::RunRecord& record, Convention convention);

using Checker = std::function<Opinion(const Input& input, const std::string& answer, const std::string& output)>;

/// The program as it is called, with the arguments that name its files. Null if there is none.
std::unique_ptr<JuryProgram> checker_program(ProgramFile checker, const judge::JudgeOptions& options);
/// It throws ProblemError where the program does not end by itself.
Checker checker_of(JuryProgram& program, Convention convention);

}  // namespace rulefuzz
