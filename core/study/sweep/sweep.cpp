#include "study/sweep/sweep.h"
#include "base/fields.h"
#include "base/units.h"

namespace arenite {
namespace {

Parameters rock_parameters(SweptSettings& settings) {
    return joined(
        {parameters(settings.generation),
         {porosity_parameter(&settings.mean_porosity, "mean_porosity", "Mean porosity",
                             "The mean to which all cells of the grid are moved alike")
              .otherwise("The grid's"),
          Parameter(&settings.grain_size, "grain_size", "Grain size",
                    "The grain size of every cell, relative to that of the model's scans.")
              .from(grain_size_property.lowest, grain_size_property.highest, 0.1)
              .otherwise("The grid's")}});
}

Parameter swept_parameter(SweptSettings& settings, const Sweep& sweep, const std::string& key) {
    Parameters known = sweepable(settings, sweep);
    if (!std::ranges::contains(known, key, &Parameter::key)) {
        std::vector<std::string> keys(known.size());
        std::ranges::transform(known, keys.begin(), &Parameter::key);
        throw InputError("\"{}\" is not among what this sweep can vary: {}.", key, listed(keys));
    }
    return with_key(known, key);
}

} // namespace

Parameters parameters(SweptSettings& settings) {
    return joined(
        {parameters(settings.flow), parameters(settings.stokes), rock_parameters(settings)});
}

Parameters sweepable(SweptSettings& settings, const Sweep& sweep) {
    Parameters list = sweep.operation == Sweep::Operation::flow
                          ? without(parameters(settings.flow), {"mercury_unit"})
                          : joined({{axis_parameter(settings.flow.axis)},
                                    parameters(settings.flow.settings.micro.phase),
                                    parameters(settings.stokes)});
    list = joined({list, sweep.generates ? rock_parameters(settings) : Parameters()});
    std::erase_if(list, [](const Parameter& each) {
        return each.length() != 1 || each.type() == Parameter::Type::file ||
               each.heading == "Laboratory";
    });
    return list;
}

Parameter operation_parameter(Sweep& sweep) {
    return Parameter(Parameter::Enumerated(sweep.operation), "operation", "Operation",
                     "What is computed for each case: flow gives k, Pc, k_r and morphology, and "
                     "stokes gives k from Stokes flow.")
        .among({{"flow", "Pc, kᵣ and k"}, {"stokes", "Stokes k"}});
}

void fields(Fields& field, Sweep& sweep) {
    field.parameters(joined({{operation_parameter(sweep)}, parameters(sweep.settings)}));
    field.if_any("mercury", sweep.settings.flow.settings.bound_water.mercury);
    field.group("values", [&](Fields& lists) {
        for (const std::string& key : lists.reading() ? lists.keys() : std::vector<std::string>()) {
            sweep.lists.push_back({key, {}});
        }
        for (SweptList& list : sweep.lists) {
            SweptSettings scratch = sweep.settings;
            lists.values_of(swept_parameter(scratch, sweep, list.key), list.values);
        }
    });
}

std::vector<SweptCase> cases_of(const Sweep& sweep) {
    constexpr std::size_t most = 10'000;
    if (sweep.lists.empty()) {
        throw InputError("A sweep needs a parameter with a list of values.");
    }
    std::vector<SweptCase> cases{{{}, {}, sweep.settings}};
    for (const SweptList& list : sweep.lists) {
        if (list.values.empty() || std::ranges::count(sweep.lists, list.key, &SweptList::key) > 1) {
            throw InputError("A sweep takes one list for {}, with at least one value.",
                             Key{list.key});
        }
        if (cases.size() * list.values.size() > most) {
            throw InputError("A sweep has at most {} cases.", most);
        }
        for (const SweptCase& before : std::exchange(cases, {})) {
            for (const std::string& value : list.values) {
                SweptCase& next = cases.emplace_back(before);
                const Parameter parameter = swept_parameter(next.settings, sweep, list.key);
                parameter.parse(value);
                next.values.push_back(parameter.typed());
                next.name += text("{}{} {}", next.name.empty() ? "" : ", ", parameter.label,
                                  parameter.with_unit());
            }
        }
    }
    for (const SweptCase& each : cases) {
        require_valid(each.settings.flow.settings);
    }
    return cases;
}

void fields(Fields& field, SweepResult& result) {
    result_fields(field, result);
    field("generates", result.sweep.generates);
    field.needed("sweep", result.sweep);
    field.needed("cases", result.cases);
    if (field.reading() && result.cases.size() != cases_of(result.sweep).size()) {
        throw InputError("the sweep's cases do not fit its lists");
    }
}

std::string describe(const SweepResult& result) {
    return describe(result.cases);
}

std::string sweep_csv(const SweepResult& result) {
    std::vector<Column> columns;
    const std::vector<SweptCase> cases = cases_of(result.sweep);
    for (std::size_t place = 0; const SweptList& list : result.sweep.lists) {
        Column& column = columns.emplace_back(Column{list.key});
        for (const SweptCase& each : cases) {
            const std::optional<double> number = to_number(each.values[place]);
            // A seed may have more digits than a number in a table.
            number&& list.key != "seed" ? column.numbers.push_back(*number)
                                        : column.words.push_back(each.values[place]);
        }
        ++place;
    }
    for (Column& column : case_table(result.cases, false)) {
        if (!std::ranges::contains(columns, column.title, &Column::title)) {
            columns.push_back(std::move(column));
        }
    }
    return csv_table(columns);
}

std::vector<Figure> figures_of(const SweepResult& result) {
    const std::vector<SweptList>& lists = result.sweep.lists;
    const auto across = std::ranges::find_if(lists, [](const SweptList& list) {
        return std::ranges::all_of(
            list.values, [](const std::string& value) { return to_number(value).has_value(); });
    });
    if (across == lists.end()) {
        return {};
    }
    SweptSettings settings = result.sweep.settings;
    const Parameter parameter = swept_parameter(settings, result.sweep, across->key);
    const std::vector<SweptCase> cases = cases_of(result.sweep);
    const std::vector<Column> table = case_table(result.cases, true);
    std::vector<Figure> figures;
    for (const Column& column : table) {
        if ((column.title != "k, mD" && column.title != "Residual Sg") ||
            std::ranges::all_of(column.numbers, [](double value) { return std::isnan(value); })) {
            continue;
        }
        // A curve for each combination of the other lists.
        std::map<std::vector<std::string>, std::map<double, double>> curves;
        for (std::size_t row = 0; row < cases.size(); ++row) {
            std::vector<std::string> others = cases[row].values;
            const double x = to_number(others[across - lists.begin()]).value_or(gap);
            others.erase(others.begin() + (across - lists.begin()));
            curves[others][x] = column.numbers[row];
        }
        Figure& figure = figures.emplace_back(
            Figure{{},
                   parameter.label + (parameter.unit.empty() ? "" : ", " + parameter.unit),
                   column.title});
        for (std::size_t number = 0; const auto& [others, points] : curves) {
            Curve curve = numbered_curve(number++, listed(others), {}, {});
            for (const auto& [x, y] : points) {
                curve.x.push_back(x);
                curve.y.push_back(y);
            }
            figure.curves.push_back(curve);
            figure.curves.push_back({{}, curve.x, curve.y, curve.colour, Stroke::rings});
        }
    }
    return figures;
}

} // namespace arenite
