#include "ui/dialogs/scan_dialog.h"

#include "ui/views/slice_view.h"
#include "ui/widgets.h"

#include <QCheckBox>
#include <QDialogButtonBox>

namespace arenite::ui {

namespace {

Scan middle_slice_of(const Scan& scan) {
    const Shape shape = scan.shape();
    const Box slice{{shape.z / 2, 0, 0}, {shape.z / 2 + 1, shape.y, shape.x}};
    return {
        std::visit([&](const auto& array) { return Samples(array.crop(slice)); }, scan.samples)};
}

} // namespace

ScanDialog::ScanDialog(QWidget* parent, PendingScan pending)
    : QDialog(parent), pending_(std::move(pending)), middle_slice_(middle_slice_of(*pending_.scan)),
      voxel_um_(number_box("voxel_um", {0, 10000, 0.1, 4},
                           pending_.scan->voxel_m.value_or(0) / units::micrometre, tr(" µm"),
                           tr("The side of a voxel. Permeability goes with its square."))),
      slice_(new SliceView(Axis::z)), verdict_(plain_label()) {
    setWindowTitle(tr("Open scan"));
    setAttribute(Qt::WA_DeleteOnClose);
    voxel_um_->setSpecialValueText(tr("not stated"));
    slice_->setMinimumSize(380, 380);
    slice_->set_plain();
    verdict_->setMinimumWidth(240);

    auto* choices = new QVBoxLayout;
    choices->addWidget(
        plain_label(tr("%1\n%2 voxels")
                        .arg(pending_.name, QString::fromStdString(text(pending_.scan->shape())))));
    choices->addSpacing(12);
    choices->addWidget(new QLabel(tr("Which label is pore?")));
    for (const Label& label : pending_.labels) {
        auto* box = new QCheckBox(tr("%1  (%2% of the voxels)")
                                      .arg(label.value, 0, 'g', 12)
                                      .arg(100 * label.share, 0, 'f', 1));
        box->setObjectName(QString("label_%1").arg(label.value));
        box->setChecked(pending_.scan->pore_label == label.value);
        connect(box, &QCheckBox::toggled, this, &ScanDialog::show_choice);
        choices->addWidget(box);
        labels_.push_back(box);
    }
    choices->addSpacing(12);
    choices->addLayout(row_of({new QLabel(tr("Voxel size")), voxel_um_}));
    choices->addSpacing(12);
    choices->addWidget(verdict_);
    choices->addStretch();
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Open | QDialogButtonBox::Cancel);
    open_ = buttons->button(QDialogButtonBox::Open);
    open_->setObjectName("accept");
    choices->addWidget(buttons);
    auto* layout = new QHBoxLayout(this);
    layout->addWidget(slice_, 1);
    layout->addLayout(choices);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(voxel_um_, &QDoubleSpinBox::valueChanged, this, &ScanDialog::show_choice);
    show_choice();
}

std::vector<double> ScanDialog::pore_labels() const {
    std::vector<double> chosen;
    for (std::size_t index = 0; index < labels_.size(); ++index) {
        if (labels_[index]->isChecked()) {
            chosen.push_back(pending_.labels[index].value);
        }
    }
    return chosen;
}

double ScanDialog::voxel_m() const {
    return voxel_um_->value() * units::micrometre;
}

void ScanDialog::show_choice() {
    const std::vector<double> chosen = pore_labels();
    double share = 0;
    for (const Label& label : pending_.labels) {
        share += std::ranges::count(chosen, label.value) > 0 ? label.share : 0;
    }
    slice_->show_slice(make_rock(mark_labels(middle_slice_, chosen), voxel_m()), {});
    verdict_->setText(chosen.empty() ? tr("Tick a label. Pore then shows in blue.")
                      : share > 0.5
                          ? tr("Porosity %1%. That is more than half: is the label right?")
                                .arg(100 * share, 0, 'f', 1)
                          : tr("Porosity %1%.").arg(100 * share, 0, 'f', 1));
    open_->setEnabled(!chosen.empty() && voxel_m() > 0);
}

} // namespace arenite::ui
