// Works the window by the steps that it is given, and times those after the word `time`, until
// their result is drawn: window_steps drop a.tif time click import. It prints JSON.

#include "base/text.h"
#include "bench/stall.h"
#include "support/user.h"

#include <QLineEdit>
#include <iostream>

using namespace arenite;
using namespace arenite::testing;

namespace {

void take_step(User& user, QStringList& words) {
    const QString verb = words.takeFirst();
    const QString object = words.takeFirst();
    if (verb == "drop") {
        user.drop(object.toStdString());
    } else if (verb == "name") {
        user.name_file(object.toStdString());
    } else if (verb == "tab") {
        user.show_tab("pages", object.toInt());
    } else if (verb == "click") {
        user.click(object);
    } else if (verb == "trigger") {
        user.trigger(object);
    } else if (verb == "type") {
        user.type(object, words.takeFirst());
    } else if (verb == "list") {
        user.find<QLineEdit>(object)->setText(words.takeFirst());
    } else if (verb == "choose") {
        user.choose(object, words.takeFirst().toInt());
    } else {
        throw std::runtime_error("There is no step " + verb.toStdString());
    }
    // A study of the large size takes longer than a test may wait.
    while (!user.window.bench().jobs.idle()) {
        QTest::qWait(5);
    }
    user.wait();
    if (const QWidget* box = QApplication::activeModalWidget();
        box != nullptr && box->inherits("QMessageBox")) {
        throw std::runtime_error(box->property("text").toString().toStdString());
    }
}

} // namespace

int main(int argc, char** argv) try {
    prepare_for_tests();
    const QApplication application(argc, argv);
    QStringList words = QApplication::arguments().mid(1);
    User user;
    while (words.front() != "time") {
        take_step(user, words);
    }
    words.removeFirst();
    QElapsedTimer clock;
    clock.start();
    const double stall = longest_stall([&] {
        while (!words.empty()) {
            take_step(user, words);
        }
    });
    std::cout << text("{{\"wall_s\": {}, \"stall_ms\": {}}}\n",
                      static_cast<double>(clock.elapsed()) / 1000, stall);
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
