// No work is lost to a cancel, a failed job, another window, closing or a crash.
#include "project/autosave.h"
#include "support/rocks.h"
#include "support/user.h"

#include <QAbstractButton>

using namespace arenite;
using namespace arenite::testing;
using namespace arenite::ui;

namespace {

void start_long_job(User& user) {
    user.go_to(PageId::porosity);
    user.type("cells_zyx_z", "30");
    user.click("new_grid");
    user.wait();
    user.trigger("run_generate");
}

class SafeWorkTest : public QObject {
    Q_OBJECT

    Scratch scratch_;

public:
    static void initMain() { prepare_for_tests(); }

private Q_SLOTS:
    void training_is_resumed_after_a_cancel_and_stopped_with_its_best() {
        User user;
        user.add_scan(sphere_pack({64, 64, 128}, 11, 0.25, 1));
        user.go_to(PageId::train);
        user.click("train");
        wait_until(
            [&] { return user.window.bench().jobs.listed().at(0).stage.contains("tokenizer"); });
        user.click("cancel");
        user.wait();
        QCOMPARE(user.count_of(ItemKind::model), 1);
        QVERIFY(user.find<QAbstractButton>("resume")->isChecked());
        user.click("train");
        QTest::qWait(100);
        user.click("finish");
        user.wait();
        QCOMPARE(user.current(ItemKind::model).name, "Model of Scan");
    }

    void a_cancelled_or_failed_job_leaves_the_project_as_it_was() {
        User user;
        start_long_job(user);
        user.trigger("run_generate");
        QTest::qWait(300);
        QCOMPARE(user.window.bench().jobs.listed().size(), 2U);
        const int serial = user.window.bench().document.serial();
        user.click("cancel");
        wait_until([&] { return user.window.bench().jobs.listed().size() == 1; });
        user.click("cancel");
        user.wait();
        write_file(scratch_ / "bad.las", "~V\nVERS. 2.0 :\n");
        user.drop(scratch_ / "bad.las");
        QVERIFY(user.answer("ok").contains("bad.las"));
        QCOMPARE(user.window.bench().document.serial(), serial);
    }

    void closing_asks_about_jobs_and_changes() {
        User user;
        start_long_job(user);
        user.window.close();
        user.answer("stay");
        QVERIFY(user.window.isVisible() && !user.window.bench().jobs.listed().empty());
        user.window.close();
        user.answer("stop_jobs");
        user.answer("save");
        user.name_file(scratch_ / "closed");
        wait_until([&] { return !user.window.isVisible(); });
        QVERIFY(user.window.bench().jobs.listed().empty());
        QCOMPARE(open_project(scratch_ / "closed.arenite").project.items.size(), 2U);
    }

    void another_windows_save_is_not_overwritten_unasked() {
        User user;
        user.trigger("save_project");
        user.name_file(scratch_ / "shared");
        user.wait();
        const Path file = scratch_ / "shared.arenite";
        save_project(file, {}, stamp_of(file));
        user.trigger("save_project");
        QVERIFY(user.answer("stay").contains("changed on disk"));
        QVERIFY(open_project(file).project.items.empty());
        QVERIFY(user.find("job_log")
                    ->property("plainText")
                    .toString()
                    .split('\n')
                    .back()
                    .contains("not done"));
        user.trigger("save_project");
        user.answer("replace");
        user.wait();
        QCOMPARE(open_project(file).project.items.size(), 1U);
    }

    void unsaved_work_is_offered_after_a_crash() {
        std::filesystem::remove_all(state_folder("autosave"));
        {
            User lost; // it ends without being closed
            lost.add_scan(noise({4, 5, 6}, 0.5, 1));
            QTest::qWait(2500);
            lost.wait();
        }
        User user;
        user.click("recover");
        user.wait();
        QCOMPARE(user.count_of(ItemKind::scan), 1);
        QVERIFY(user.window.isWindowModified());
        QVERIFY(Autosave::abandoned(state_folder("autosave")).empty());
    }
};

} // namespace

QTEST_MAIN(SafeWorkTest)
#include "safe_work_test.moc"
