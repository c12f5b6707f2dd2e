#include "generator/verdict.h"

#include "base/fields.h"

namespace arenite {

std::string Verdict::describe() const {
    return empty() ? "The model has not been validated." : text("Verdict: {}. {}", outcome, advice);
}

void fields(Fields& field, Verdict& verdict) {
    field("outcome", verdict.outcome);
    field("advice", verdict.advice);
}

} // namespace arenite
