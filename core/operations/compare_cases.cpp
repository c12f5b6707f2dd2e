#include "operations/compare_cases.h"

namespace arenite::operations {
namespace {

std::vector<Case> cases_in(const Item& item) {
    return std::visit(
        [&]<typename T>(const T& result) -> std::vector<Case> {
            if constexpr (std::is_same_v<T, SweepResult>) {
                return result.cases;
            } else if constexpr (requires { case_of(item.name, result); }) {
                // A legend has little room.
                constexpr std::string_view usual = "Check of ";
                return {case_of(item.name.substr(item.name.starts_with(usual) ? usual.size() : 0),
                                result)};
            } else {
                return {};
            }
        },
        *item.content);
}

} // namespace

bool can_be_compared(const Item& item) {
    return item.get<PackedRock>() || !cases_in(item).empty();
}

std::vector<Case> cases_of(const Project& project, const std::vector<std::string>& ids) {
    std::vector<Case> cases;
    std::set<std::string> taken;
    for (const std::string& id : ids) {
        const Item* chosen = project.find(id);
        for (const Item& item : project.items) {
            const bool meant = item.id == id || (chosen != nullptr && chosen->get<PackedRock>() &&
                                                 item.subject == id && !item.get<SweepResult>());
            if (meant && taken.insert(item.id).second) {
                std::ranges::move(cases_in(item), std::back_inserter(cases));
            }
        }
    }
    return cases;
}

} // namespace arenite::operations
