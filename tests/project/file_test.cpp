#include "base/random.h"
#include "io/hdf5.h"
#include "io/tables/grid_files.h"
#include "project/autosave.h"
#include "project/file_kind.h"
#include "support/rocks.h"
#include "support/testing.h"

#include <csignal>
#include <fstream>
#include <sys/resource.h>
#include <sys/wait.h>
#include <thread>
#include <unistd.h>

using namespace arenite;
using namespace arenite::testing;

namespace {

Project project_of(std::uint64_t seed) {
    return {{make_item(ItemKind::scan, text("scan {}", seed),
                       PackedRock(Rock(noise({40, 64, 125}, 0.4, seed), 2e-6))),
             make_item(ItemKind::grid, "grid", Grid(PorosityGrid({2, 3, 4}, 0.2)))}};
}

/// Runs `work` in a process of its own, whose exit status it gives.
pid_t in_child(const std::function<int()>& work) {
    const pid_t child = ::fork();
    if (child == 0) {
        ::_exit(work());
    }
    return child;
}

int status_of(pid_t child) {
    int status = 0;
    ::waitpid(child, &status, 0);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

PoreMask pores_of(const Item& item) {
    return item.get<PackedRock>()->unpack().pores();
}

class ProjectFileTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void a_kill_at_any_moment_leaves_the_old_project_or_the_new() {
        const Scratch folder;
        const Path path = folder / "a.arenite";
        const std::array projects{project_of(1), project_of(2)};
        save_project(path, projects[0], {});
        Random random(1);
        std::set<std::string> seen;
        for (int kill = 0; kill < 200; ++kill) {
            const pid_t child = in_child([&]() -> int {
                for (std::size_t turn = kill;; ++turn) {
                    save_project(path, projects.at(turn % 2), stamp_of(path));
                }
            });
            std::this_thread::sleep_for(std::chrono::microseconds(random.below(20'000)));
            ::kill(child, SIGKILL);
            QCOMPARE(status_of(child), -1);
            const Project found = open_project(path).project;
            QCOMPARE(found.items.size(), 2U);
            QCOMPARE(pores_of(found.items[0]),
                     pores_of(projects.at(found.items[0].name == "scan 1" ? 0 : 1).items[0]));
            seen.insert(found.items[0].name);
        }
        QCOMPARE(seen.size(), 2U);
    }

    void a_full_disk_leaves_the_saved_project_and_nothing_else() {
        const Scratch folder;
        const Path path = folder / "a.arenite";
        const FileStamp stamp = save_project(path, project_of(1), {});
        const std::string before = content_of(path);
        const Project next = project_of(2);
        for (const rlim_t room : {rlim_t{0}, rlim_t{3000}, rlim_t{before.size() - 2000}}) {
            // Past this limit a write comes short and then fails, as on a full disk.
            QCOMPARE(status_of(in_child([&] {
                         std::signal(SIGXFSZ, SIG_IGN);
                         const rlimit limit{room, room};
                         ::setrlimit(RLIMIT_FSIZE, &limit);
                         try {
                             save_project(path, next, stamp);
                         } catch (const std::system_error&) {
                             return 7;
                         }
                         return 0;
                     })),
                     7);
            QCOMPARE(content_of(path), before);
            QCOMPARE(folder.files(), 1);
        }
    }

    void a_file_that_changed_on_disk_or_is_newer_is_left_alone() {
        const Scratch folder;
        const Path path = folder / "a.arenite";
        const FileStamp first = save_project(path, project_of(1), {});
        save_project(path, project_of(2), first);
        QVERIFY_THROWS_EXCEPTION(ChangedOnDisk, save_project(path, project_of(3), first));
        QCOMPARE(open_project(path).project.items[0].name, "scan 2");
        {
            const hdf5::Handle file(H5Fopen(path.c_str(), H5F_ACC_RDWR, H5P_DEFAULT));
            H5Adelete(file, "format_version");
            hdf5::write_attribute(file, "format_version", Index{999});
        }
        VERIFY_REFUSED("newer Arenite", open_project(path));
        VERIFY_REFUSED("newer Arenite", save_project(path, project_of(3), stamp_of(path)));
    }

    void a_cut_off_project_is_refused() {
        const Scratch folder;
        save_project(folder / "a.arenite", project_of(1), {});
        const std::string whole = content_of(folder / "a.arenite");
        for (std::size_t length = 0; length < whole.size(); length += 2500) {
            write_file(folder / "b.arenite", whole.substr(0, length));
            VERIFY_REFUSED("cut off", open_project(folder / "b.arenite"));
        }
    }

    void an_autosave_outlives_a_crash_and_writes_each_item_once() {
        const Scratch root;
        Project project = project_of(1);
        const pid_t child = in_child([&] {
            Autosave autosave(root.path());
            autosave.keep({project, "/a/b.arenite", "stamp"});
            const Path scan = *std::filesystem::directory_iterator(root.path()) / Path("items") /
                              (project.items[0].revision + project_extension);
            const FileStamp written = stamp_of(scan);
            project.items[0].name = "renamed";
            autosave.keep({project, "/a/b.arenite", "stamp"});
            const bool sound = !written.empty() && stamp_of(scan) == written &&
                               Autosave::abandoned(root.path()).empty();
            return sound ? std::raise(SIGKILL) : 1;
        });
        QCOMPARE(status_of(child), -1);
        const UnsavedWork work = Autosave::recover(Autosave::abandoned(root.path()).at(0));
        QCOMPARE(work.file, "/a/b.arenite");
        QCOMPARE(work.project.items.at(0).name, "renamed");
        QCOMPARE(pores_of(work.project.items[0]), pores_of(project.items[0]));
    }

    void a_change_of_an_input_outdates_all_that_came_from_it() {
        Project project = project_of(1);
        project.put(make_item(ItemKind::result, "a", Morphology(), {}, {project.items[1]}));
        project.put(make_item(ItemKind::result, "b", Morphology(), {}, {project.items[2]}));
        QVERIFY(!project.is_out_of_date(project.items[3]));
        project.items[1].revision = new_id();
        QVERIFY(project.is_out_of_date(project.items[3]) &&
                !project.is_out_of_date(project.items[0]));
    }

    void an_exported_grid_is_told_from_a_log_with_coordinates() {
        const Scratch scratch;
        write_grid(scratch / "grid.csv", PorosityGrid({1, 2, 3}, 0.2));
        QVERIFY(kind_of_file(scratch / "grid.csv") == ItemKind::grid);
        write_file(scratch / "log.csv", "MD,X,Y,Z,PHI\n1500,10,20,1480,0.2\n");
        QVERIFY(kind_of_file(scratch / "log.csv") == ItemKind::log);
    }

    void a_flipped_bit_is_found_or_changes_nothing() {
        const Scratch folder;
        const Project project{
            {make_item(ItemKind::scan, "A scan", PackedRock(Rock(noise({6, 8, 30}, 0.4, 1), 2e-6))),
             make_item(ItemKind::grid, "A grid", Grid(PorosityGrid({1, 2, 2}, 0.2)))}};
        const auto state_of = [](const Project& found) {
            const auto rock = found.items.at(0).get<PackedRock>();
            return std::tuple(found.items[0].id, found.items[0].name, found.items.at(1).revision,
                              found.items[1].origin.provenance.made_by, pores_of(found.items[0]),
                              rock->voxel_m(), rock->porosity(), *found.items[1].get<Grid>());
        };
        save_project(folder / "a.arenite", project, {});
        const std::string whole = content_of(folder / "a.arenite");
        const auto expected = state_of(open_project(folder / "a.arenite").project);
        Random random(1);
        int found = 0;
        for (int trial = 0; trial < 600; ++trial) {
            std::string damaged = whole;
            Index place = 0;
            do { // most of the file is padding
                place = random.below(std::ssize(whole));
            } while (whole[place] == 0);
            damaged[place] = static_cast<char>(damaged[place] ^ (1 << random.below(8)));
            std::ofstream(folder / "b.arenite", std::ios::binary) << damaged;
            try {
                QVERIFY2(state_of(open_project(folder / "b.arenite").project) == expected,
                         text("byte {}", place).c_str());
            } catch (const InputError&) {
                ++found;
            }
        }
        QCOMPARE_GT(found, 300);
    }

    void voxels_stay_in_the_file_and_outlive_its_replacement() {
        const Scratch folder;
        const Path path = folder / "a.arenite";
        save_project(path, project_of(1), {});
        const auto [opened, stamp] = open_project(path);
        save_project(path, project_of(2), stamp);
        QCOMPARE(pores_of(opened.items[0]), pores_of(project_of(1).items[0]));

        // A copy onto the file keeps its inode, and must not pass for the rock that was opened.
        const Project second = open_project(path).project;
        save_project(folder / "b.arenite", opened, {});
        std::ofstream(path, std::ios::binary) << content_of(folder / "b.arenite");
        VERIFY_REFUSED("written over", pores_of(second.items[0]));
    }

    void a_result_that_cannot_be_read_is_kept_as_it_is() {
        const std::string json = R"({"k_mD": "high", "note": [1, 2]})";
        const Content kept = read_result("stokes", json);
        QCOMPARE(result_json(kept), json);
        QCOMPARE(result_type(kept), "stokes");
    }
};

} // namespace

QTEST_APPLESS_MAIN(ProjectFileTest)
#include "file_test.moc"
