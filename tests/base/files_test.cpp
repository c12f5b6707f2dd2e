#include "base/grid.h"
#include "base/npy.h"
#include "base/random.h"
#include "support/rocks.h"
#include "support/testing.h"

using namespace arenite;
using namespace arenite::testing;
using namespace std::string_literals;

namespace {

std::string npy(const std::string& type, const std::string& order, const std::string& shape,
                const std::string& data) {
    const std::string dictionary =
        "{'descr': '" + type + "', 'fortran_order': " + order + ", 'shape': " + shape + ", }\n";
    return "\x93NUMPY\x01\x00"s + static_cast<char>(dictionary.size()) + '\0' + dictionary + data;
}

class FilesTest : public QObject {
    Q_OBJECT

    Scratch scratch_;

    Scan read(const std::string& content, const std::optional<Box>& crop = {}) {
        write_file(scratch_ / "a.npy", content);
        return read_npy(scratch_ / "a.npy", {crop});
    }

private Q_SLOTS:
    void every_layout_of_npy_gives_the_same_volume() {
        const PoreMask marked =
            mask_where({2, 1, 3}, [](Point at) { return at == Point{0, 0, 1}; });
        for (const std::string& content :
             {npy("|b1", "False", "(2, 1, 3)", "\0\1\0\0\0\0"s),
              npy("|u1", "True", "(2, 1, 3)", "\0\0\1\0\0\0"s),
              npy(">i2", "False", "(2, 1, 3)", "\0\0\0\1\0\0\0\0\0\0\0\0"s),
              npy("<i8", "False", "(2, 1, 3)", std::string(8, 0) + '\1' + std::string(39, 0)),
              npy("<f4", "False", "(2, 1, 3)", "\0\0\0\0\0\0\x80\x3f"s + std::string(16, 0))}) {
            QCOMPARE(select_pores(read(content), {1}), marked);
            const Box crop{{0, 0, 1}, {2, 1, 3}};
            QCOMPARE(select_pores(read(content, crop), {1}), marked.crop(crop));
        }
    }

    void bad_npy_files_are_refused_with_their_cause() {
        VERIFY_REFUSED("not a NumPy", read("z,y,x\n1,2,3\n"));
        VERIFY_REFUSED("cut off", read(npy("|u1", "False", "(2, 2, 2)", "1234")));
        VERIFY_REFUSED("not a 3D", read(npy("|u1", "False", "(2, 2)", "1234")));
        VERIFY_REFUSED("plain", read(npy("|O", "False", "(1, 1, 1)", "12345678")));
        VERIFY_REFUSED("limit", read(npy("|u1", "False", "(99999, 99999, 99999)", "")));
        VERIFY_REFUSED("no voxels", read(npy("|u1", "False", "(0, 2, 2)", "")));
        VERIFY_REFUSED("outside", read(npy("|u1", "False", "(1, 1, 1)", "1"), Box{{}, {1, 2, 1}}));
    }

    void a_damaged_npy_is_read_or_refused_and_nothing_else() {
        Random random(1);
        int refused = 0;
        for (int trial = 0; trial < 300; ++trial) {
            std::string content = npy("<u2", "False", "(2, 3, 4)", std::string(48, 1));
            content[random.below(80)] = static_cast<char>(random.next());
            refused += refusal_of([&] { read(content); }).starts_with("(no") ? 0 : 1;
        }
        QVERIFY(refused > 100);
    }

    void a_grid_returns_unchanged_and_a_bad_cell_is_named() {
        PorosityGrid grid({1, 2, 3}, 0.1);
        grid[Point{0, 1, 2}] = 1.0 / 3;
        write_npy(scratch_ / "grid.npy", grid);
        QCOMPARE(read_npy_grid(scratch_ / "grid.npy"), grid);
        for (const double bad : {std::nan(""), -0.01, 20.0}) {
            grid[Point{0, 1, 2}] = bad;
            write_npy(scratch_ / "grid.npy", grid);
            VERIFY_REFUSED("z 0, y 1, x 2", read_npy_grid(scratch_ / "grid.npy"));
        }
    }

    void cells_count_only_their_own_voxels() {
        const PorosityGrid grid =
            cell_porosity(mask_where({70, 64, 130}, [](Point at) { return at.x >= 112; }));
        QCOMPARE(grid.shape(), (Shape{1, 1, 2}));
        QCOMPARE(grid[0], 0.0);
        QCOMPARE(grid[1], 0.25);
        VERIFY_REFUSED("no whole cell", cell_porosity(PoreMask({63, 64, 64})));
    }

    void labels_are_never_guessed() {
        const Scan scan = read(npy("|u1", "False", "(1, 1, 4)", "\0\2\2\7"s));
        QCOMPARE(porosity(select_pores(scan, {0, 7})), 0.5);
        VERIFY_REFUSED("0 (25.0%), 2 (50.0%), 7 (25.0%)", select_pores(scan, {1}));
        VERIFY_REFUSED(
            "greyscale",
            select_pores(read(npy("|u1", "False", "(1, 1, 20)", "abcdefghijklmnopqrst")), {97}));
    }

    void an_unfinished_output_leaves_the_old_file_and_nothing_else() {
        const Scratch folder;
        write_file(folder / "rock.npy", "old");
        npy_sink(folder / "rock.npy")->begin({{2, 2, 2}});
        QCOMPARE(content_of(folder / "rock.npy"), "old");
        QCOMPARE(folder.files(), 1);
        VERIFY_REFUSED("No such file", write_file(folder / "absent/rock.npy", ""));
        VERIFY_REFUSED("not a file", write_file(folder.path(), ""));
    }
};

} // namespace

QTEST_APPLESS_MAIN(FilesTest)
#include "files_test.moc"
