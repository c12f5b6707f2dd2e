#include "base/fields.h"
#include "base/random.h"
#include "base/rock.h"
#include "base/units.h"
#include "base/warnings.h"
#include "support/testing.h"

using namespace arenite;
using namespace arenite::testing;

namespace {

struct Settings {
    double angle = 0.5;
    std::optional<double> share = std::nullopt;
    bool automatic = false;
    Index count = 3;
    std::uint64_t seed = 0;
    bool smooth = true;
    std::string name = {};
    Axis axis = Axis::z;
    Shape cells{1, 2, 3};
    std::optional<Box> region = std::nullopt;
};

Parameters parameters(Settings& settings) {
    return {Parameter(&settings.angle, "angle_deg", "Angle", "The angle.")
                .in("°", units::degree)
                .from(0, 89),
            Parameter(&settings.share, "share", "Share", "The share.")
                .from(0, 1)
                .or_word("auto", "Find it", settings.automatic),
            Parameter(&settings.count, "count", "Count", "The count.").from(1, 50),
            seed_parameter(settings.seed, "rock"),
            Parameter(&settings.smooth, "smooth", "Smooth", "Smooth it."),
            Parameter(&settings.name, "name", "Name", "The name."),
            axis_parameter(settings.axis),
            cells_parameter(settings.cells, "it"),
            Parameter(&settings.region, "region", "Region", "The region.")};
}

void fields(Fields& field, Settings& settings) {
    field.parameters(parameters(settings));
}

Settings strictly(std::string_view json) {
    return from_json<Settings>(json, Fields::UnknownKeys::refused);
}

class ParametersTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void any_settings_come_back_from_json_and_from_what_is_typed() {
        Random random(1);
        for (int trial = 0; trial < 300; ++trial) {
            Settings settings{89 * units::degree * random.uniform(),
                              trial % 3 == 0 ? std::optional(random.uniform()) : std::nullopt,
                              trial % 3 == 1,
                              1 + random.below(50),
                              random.next(),
                              trial % 2 == 0,
                              text("\"{}\\é", trial),
                              all_axes.at(trial % 3),
                              {1 + random.below(99), 7, 1},
                              Box{{}, {1, random.below(9), 3}}};
            const Settings read = strictly(to_json(settings));
            QCOMPARE(to_json(read), to_json(settings));
            QVERIFY(read.seed == settings.seed && read.share == settings.share &&
                    read.automatic == settings.automatic && read.region == settings.region);
            VERIFY_CLOSE(read.angle, settings.angle, 1e-11);

            Settings typed{.smooth = settings.smooth};
            const Parameters from = parameters(settings);
            const Parameters to = parameters(typed);
            for (std::size_t each = 0; each < from.size(); ++each) {
                if (from[each].type() != Parameter::Type::flag && !from[each].typed().empty()) {
                    to[each].parse(from[each].typed());
                }
            }
            QCOMPARE(cache_key(to), cache_key(from));
        }
    }

    void a_file_has_the_unit_of_its_key_and_the_struct_has_si() {
        VERIFY_CLOSE(strictly(R"({"angle_deg": 45})").angle, std::numbers::pi / 4, 1e-15);
        QCOMPARE(strictly(R"({"axis": "X"})").axis, Axis::x);
        QCOMPARE(strictly("{}").count, 3);
    }

    void a_refusal_carries_the_key_for_each_front_end_to_name() {
        for (const auto& [json, key] : {std::pair(R"({"angle_deg": 90})", "angle_deg"),
                                        {R"({"angle_deg": null})", "angle_deg"},
                                        {R"({"count": 2.5})", "count"},
                                        {R"({"count": "2"})", "count"},
                                        {R"({"seed": -1})", "seed"},
                                        {R"({"smooth": 1})", "smooth"},
                                        {R"({"axis": "w"})", "axis"},
                                        {R"({"cells_zyx": [1, 2]})", "cells_zyx"},
                                        {R"({"share": "otsu"})", "share"},
                                        {R"({"region": "0:2"})", "region"},
                                        {R"({"name": 5})", "name"}}) {
            const std::string message =
                with_names(refusal_of([&] { strictly(json); }),
                           [](std::string_view each) { return text("<{}>", each); });
            QVERIFY2(message.starts_with(text("<{}> ", key)), message.c_str());
        }
        VERIFY_REFUSED("unknown key \"cont\"", strictly(R"({"cont": 2})"));
        VERIFY_REFUSED("not JSON", strictly("{"));
        VERIFY_REFUSED("0 to 89°", require_in_range(Settings{.angle = -1}));
        VERIFY_REFUSED("angle_deg", require_in_range(Settings{.angle = std::nan("")}));
    }

    void an_option_is_its_key_with_dashes_and_a_flag_that_starts_on_is_turned_off() {
        Settings settings;
        Parameters list = parameters(settings);
        QCOMPARE(with_key(list, "angle_deg").option, "--angle-deg");
        QCOMPARE(with_key(list, "smooth").option, "--no-smooth");
    }

    void five_hundred_warnings_of_a_kind_read_as_one_line() {
        Warnings warnings;
        for (int plug = 0; plug < 500; ++plug) {
            warnings.add("tie_left_out", "Ties are left out:", text("{} m", plug));
        }
        QCOMPARE(
            warnings.lines(),
            std::vector<std::string>{"Ties are left out: 0 m; 1 m; 2 m; 3 m; 4 m; and 495 more."});
        QCOMPARE(warnings.begin()->count, 500);
    }

    void a_rock_tells_its_phases_apart_and_refuses_other_labels() {
        Array3<std::uint8_t> labels({1, 1, 4});
        labels[1] = 1;
        const Rock two(labels, 1e-6);
        QVERIFY(two.has_two_phases() && &two.pores() == &two.labels());
        labels[2] = 2;
        const Rock three(labels, 1e-6);
        QVERIFY(three.pores() == two.pores() && three.mask_of(Phase::microporous)[2] == 1 &&
                (three[Point{0, 0, 2}]) == Phase::microporous);
        labels[3] = 255;
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, Rock(labels, 1e-6));
    }
};

} // namespace

QTEST_APPLESS_MAIN(ParametersTest)
#include "parameters_test.moc"
