// Lets passes and subjects written for one case type work on another that holds it.
#pragma once

#include "rulefuzz/engine/domain.hpp"
#include "rulefuzz/engine/subject.hpp"

namespace rulefuzz {

/// `get(outer)` is a reference to the inner case, and `put(outer, inner)` a new outer case.
template <class Inner, class Outer, class Get, class Put>
class ProjectedGate final : public Gate<Inner> {
 public:
  ProjectedGate(Gate<Outer>& outer, const Get& get, const Put& put) : outer_(outer), get_(get), put_(put) {}
  [[nodiscard]] const Inner& best() const override { return get_(outer_.best()); }
  bool attempt(Inner candidate) override { return outer_.attempt(put_(outer_.best(), std::move(candidate))); }

  bool fails(const Inner& candidate) override { return outer_.fails(put_(outer_.best(), candidate)); }

 private:
  Gate<Outer>& outer_;
  Get get_;
  Put put_;
};

template <class Outer, class Inner, class Get, class Put>
Pass<Outer> project(const Pass<Inner>& pass, Get get, Put put) {
  return {pass.name, [run = pass.run, get, put](Gate<Outer>& gate) {
            ProjectedGate<Inner, Outer, Get, Put> inner(gate, get, put);
            run(inner);
          }};
}

/// The same outcome with another result, made by `convert` if the run came to its end.
template <class To, class From, class Convert>
Outcome<To> converted(Outcome<From> outcome, const Convert& convert) {
  return {outcome.status, outcome.status == Verdict::AC ? convert(outcome.result) : To{}, std::move(outcome.detail),
          outcome.usage, outcome.provisional};
}

/// A subject that answers each case by `answer(inner_runner, case)`.
template <class Case, class Result, class Inner, class Answer>
Subject<Case, Result> built_on(Inner inner, Answer answer) {
  struct Adapter final : Runner<Case, Result> {
    Adapter(const Inner& subject, Answer given) : runner(subject()), call(std::move(given)) {}
    Outcome<Result> run(const Case& input) override { return call(*runner, input); }
    std::invoke_result_t<Inner> runner;
    Answer call;
  };
  return [inner = std::move(inner), answer = std::move(answer)] { return std::make_unique<Adapter>(inner, answer); };
}

}  // namespace rulefuzz
