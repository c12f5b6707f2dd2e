#include "base/installation.h"
#include "generator/backend.h"
#include "support/testing.h"

using namespace arenite;

namespace {

class GpuTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void a_gpu_agrees_with_the_cpu() {
        const Device device = choose_device();
        if (!device.gpu) {
            VERIFY_REFUSED("no device", choose_device("cuda"));
            QSKIP("There is no GPU.");
        }
        QVERIFY(backend().check_against_cpu(load_model(starter_model_path()), device, {}).agrees());
    }
};

} // namespace

QTEST_APPLESS_MAIN(GpuTest)
#include "gpu_test.moc"
