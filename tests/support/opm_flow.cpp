#include "support/opm_flow.h"

#include "support/testing.h"

#include <QProcess>
#include <QRegularExpression>

namespace arenite::testing {

QString run_opm_flow(const Path& folder, int regions) {
    QString deck =
        QString::fromStdString(content_of(data_folder() / "reference" / "co2store_sgof.DATA"));
    std::string tables = "INCLUDE\n'tables.inc' /\nEHYSTR\n0.1 0 0.1 1* KR /\nREGIONS\n";
    for (const auto& [keyword, first] : {std::pair("SATNUM", 1), {"IMBNUM", regions + 1}}) {
        tables += keyword;
        for (int cell = 0; cell < 10; ++cell) {
            tables += text("\n{}", first + cell % regions);
        }
        tables += " /\n";
    }
    deck.replace("TABDIMS\n1 1 20 /",
                 QString("TABDIMS\n%1 1 20 /\nSATOPTS\nHYSTER /").arg(2 * regions));
    deck.replace(QRegularExpression("SGOF\n[^/]*/\n"), QString::fromStdString(tables));
    deck.replace("END", "WCONINJE\nI OIL OPEN RATE 5 1* 400 /\n/\nTSTEP\n20 /\nEND");
    write_file(folder / "CASE.DATA", deck.toStdString());
    QProcess flow;
    flow.setWorkingDirectory(QString::fromStdString(folder));
    flow.start("flow", {"CASE.DATA"});
    return flow.waitForFinished(120'000) && flow.exitCode() == 0
               ? QString::fromStdString(content_of(folder / "CASE.PRT"))
               : flow.readAllStandardOutput();
}

} // namespace arenite::testing
