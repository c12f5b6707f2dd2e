#include "operations/import_core.h"

#include "base/units.h"
#include "io/logs/tops_file.h"
#include "io/tables/kr_file.h"
#include "io/tables/mercury_file.h"
#include "io/tables/spreadsheet.h"
#include "operations/import_log.h"

namespace arenite::operations {

namespace {

template <typename Parse>
auto parsed_table(const Path& file, const Parse& parse) {
    const std::string content = table_text(file, 10'000'000);
    try {
        return parse(content);
    } catch (const InputError& error) {
        throw InputError("Cannot read {}: {}.", file, error.what());
    }
}

} // namespace

void throw_with_keys(const InputError& error,
                     const std::map<std::string_view, std::string_view>& keys) {
    throw InputError("{}", with_names(error.what(), [&](std::string_view key) {
                         return text("{}", Key{keys.contains(key) ? keys.at(key) : key});
                     }));
}

Parameters parameters(PlugFile& plugs) {
    return joined(
        {{Parameter(&plugs.file, "plugs", "Plugs",
                    "A table of routine core analysis, with a depth for each plug.")
              .read(),
          Parameter(&plugs.request.section, "plug_sheet", "Sheet",
                    "The plugs' sheet, of a workbook that has several.")
              .from(1, 999)
              .otherwise("The only one"),
          Parameter(&plugs.request.well, "plug_well", "Well",
                    "The plugs' well, of a table that has several.")
              .otherwise("The log's"),
          Parameter(&plugs.request.depth_curve, "plug_depth_curve", "Depth",
                    "The plugs' column of depth.")
              .otherwise("By its title"),
          Parameter(&plugs.request.depth_unit, "plug_depth_unit", "Depth in",
                    "The unit of the plugs' depths, such as m or ft, in place of the file's.")
              .otherwise("As in the file")},
         parameters(plugs.columns)});
}

Plugs import_plugs(const PlugFile& plugs) {
    Plugs result;
    if (plugs.file.empty()) {
        return result;
    }
    try {
        LogResult table = import_log(plugs.file, plugs.request);
        result.provenance = table.provenance;
        result.plugs = plugs_from(table.log, plugs.columns, table.warnings);
        result.warnings.add(table.warnings, table.provenance.source + ": ");
    } catch (const InputError& error) {
        const bool named = std::string_view(error.what()).contains(plugs.file.filename().string());
        throw_with_keys(named ? error : InputError("{}: {}", plugs.file, error.what()),
                        {{"depth_unit", "plug_depth_unit"},
                         {"section", "plug_sheet"},
                         {"well", "plug_well"},
                         {"depth_curve", "plug_depth_curve"},
                         {"curve", "plug_curve"},
                         {"unit", "plug_unit"}});
    }
    return result;
}

PlugTitles plug_titles(const PlugFile& plugs) {
    PlugTitles titles;
    LogRequest request = plugs.request;
    request.depth_unit = "m";
    try {
        const WellLog table = import_log(plugs.file, request).log;
        std::ranges::transform(table.curves, std::back_inserter(titles.names), &LogCurve::name);
        titles.likely = columns_in(table, {});
    } catch (const InputError&) {
        return titles; // import_plugs() will say why.
    }
    return titles;
}

Parameters parameters(PcFile& source) {
    return joined(
        {{Parameter(
              &source.file, "file", "Pc curve",
              "A table of pressure and saturation in mercury injection, or in another drainage.")
              .needed(),
          Parameter(&source.unit, "pressure_unit", "Pressure in",
                    "The unit of its pressures, in place of the file's.")
              .among(pressure_units)
              .otherwise("As in the file")},
         parameters(source.fluids)});
}

MercuryCurve import_pc(const PcFile& source) {
    return as_mercury(
        parsed_table(source.file,
                     [&](std::string_view content) { return parse_mercury(content, source.unit); }),
        source.fluids);
}

Parameters parameters(KrFile& source) {
    return {Parameter(&source.file, "file", "k_r curve", "A table of saturation and measured k_r.")
                .needed(),
            lab_process_parameter(source.process)};
}

std::vector<KrPoint> import_kr(const KrFile& source) {
    return parsed_table(
        source.file, [&](std::string_view content) { return parse_kr(content, source.process); });
}

LabCurve import_curve(const PcFile& source, LabCurve sample) {
    sample.name = source.file.filename();
    sample.pc = import_pc(source);
    return sample;
}

LabCurve import_curve(const KrFile& source, LabCurve sample) {
    sample.name = source.file.filename();
    sample.kr = import_kr(source);
    return sample;
}

Parameters parameters(TopsFile& source) {
    return {Parameter(&source.file, "tops", "Tops",
                      "A table of formation tops. Each formation that the log crosses is a zone.")
                .read(),
            Parameter(&source.depth_unit, "tops_depth_unit", "Depth in",
                      "The unit of its depths, such as m or ft, in place of the file's.")
                .otherwise("As in the file"),
            Parameter(&source.well, "tops_well", "Well",
                      "The well whose tops are read, if it has several.")
                .otherwise("The log's")};
}

std::vector<Zone> import_tops(const TopsFile& source, const WellLog& log, double shift_m,
                              const std::string& model) {
    const std::vector<FormationTop> tops = parsed_table(source.file, [&](std::string_view content) {
        return parse_tops(content, source.depth_unit, source.well.empty() ? log.well : source.well);
    });
    const double first_m = log.depth_m.front() + shift_m;
    // A zone's base does not belong to it, and the log's last sample must.
    const double last_m = log.depth_m.back() + shift_m + 0.001;
    std::vector<Zone> zones;
    for (std::size_t place = 0; place < tops.size(); ++place) {
        // Of a group and its first member at one depth, the later is kept.
        const double next_m = place + 1 < tops.size() ? tops[place + 1].top_m : last_m;
        const Zone zone{tops[place].name, std::max(tops[place].top_m, first_m),
                        std::min({tops[place].base_m.value_or(next_m), next_m, last_m}), model};
        if (zone.top_m < zone.base_m) {
            zones.push_back(zone);
        }
    }
    if (zones.empty() || zones.size() > max_zones) {
        throw InputError("The log crosses {} of the formations in {}, and a study takes 1 to {}. "
                         "The log runs from {:g} to {:g} m, and the tops from {:g} to {:g} m.",
                         zones.size(), source.file, max_zones, first_m, last_m, tops.front().top_m,
                         tops.back().top_m);
    }
    return zones;
}

} // namespace arenite::operations
