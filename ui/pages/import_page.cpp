#include "ui/pages/import_page.h"

#include "base/installation.h"
#include "io/volumes/volume_files.h"
#include "project/file_kind.h"
#include "ui/colours.h"
#include "ui/dialogs/file_choice.h"
#include "ui/frame/item_choice.h"
#include "ui/tasks/files.h"

namespace arenite::ui {

using operations::ImportOptions;
using operations::ScanSample;
using operations::source_name;

ImportPage::ImportPage(Workbench& workbench)
    : Page(workbench), sources_(controls.add(make_sources())),
      file_name_(controls.note("scan_file")), fields_(controls.add(new ScanFields)),
      outcome_(controls.note("import_outcome")), lacking_(footer.note("import_lacks")),
      import_(footer.buttons(
          {{{"import", tr("Import"), tr("Add the segmented scan to the project")},
            [this] { start_import(false); },
            true},
           {{"close_scan", tr("Close"), tr("Leave this file")}, [this] { close_scan(); }}})),
      placeholder_(new Placeholder(make_preview())), viewer_(new RockViewer(bench)) {
    file_name_->setForegroundRole(QPalette::WindowText);
    outcome_->setForegroundRole(QPalette::WindowText);
    views_->addWidget(viewer_);
    views_->addWidget(placeholder_);
    set_view(views_);
    connect(fields_, &Form::changed, this, &ImportPage::follow_fields);
    connect(slider_, &QSlider::valueChanged, this, &ImportPage::follow_fields);
    connect(histogram_, &CurvePlot::clicked, this,
            [this](QPointF at) { fields_->set_threshold(at.x()); });
    connect(preview_, &ScanPreview::crop_drawn, this, [this](Box box) {
        box.begin.z = fields_->crop().begin.z;
        box.end.z = fields_->crop().end.z;
        fields_->set_crop(box);
    });
}

Form* ImportPage::make_sources() {
    auto* form = new Form;
    form->layout()->setContentsMargins({});
    form->heading(tr("Micro-CT scan"));
    form->buttons(
        {{{"open_scan", tr("File…"),
           tr("TIFF, raw, MetaImage, NRRD, NumPy, VTI, HDF5 or NetCDF-4, segmented or in "
              "greyscale")},
          [this] { choose_scan(); },
          true},
         {{"open_slices", tr("Folder of slices…"), tr("Numbered TIFF, PNG or BMP slices")}, [this] {
              choose_folder(this, tr("Import a folder of slices"),
                            [this](const Path& path) { open_scan(path); });
          }}});
    add_item_choice(*form, document, ItemKind::scan);
    form->heading(tr("Well log"));
    form->add(new ParameterForm(parameters(log_request_)))->suggest("depth_unit", {{"m"}, {"ft"}});
    form->buttons({{{"open_log", tr("LAS or CSV…"),
                     tr("LAS 1.2, 2.0 or 3.0, or a table with a depth column")},
                    [this] {
                        choose_input(this, tr("Import a log"), log_filters,
                                     [this](const Path& path) { open_log(path); });
                    }}});
    form->heading(tr("Porosity grid"));
    form->buttons(
        {{{"open_grid", tr("NumPy or CSV…"), tr("A porosity for each cell of 64³ voxels")}, [this] {
              choose_input(
                  this, tr("Import a grid"), "Grids (*.npy *.csv)",
                  [this](const Path& path) { ui::start_import(bench, ItemKind::grid, path); });
          }}});
    form->heading(tr("Trained model"));
    form->buttons({{{"open_model", tr("File…"), tr("A model from another project or a cluster")},
                    [this] {
                        choose_input(this, tr("Import a model"), "Models (*.safetensors)",
                                     [this](const Path& path) {
                                         ui::start_import(bench, ItemKind::model, path);
                                     });
                    }},
                   {{"add_starter", tr("Starter model"),
                     tr("The model of Berea sandstone that comes with Arenite")},
                    [this] { ui::start_import(bench, ItemKind::model, starter_model_path()); }}});
    return form;
}

QWidget* ImportPage::make_preview() {
    named(slider_, "preview_slice", tr("The slice to preview"));
    QLabel* place = plain_label("z = 0");
    place->setWordWrap(false);
    connect(slider_, &QSlider::valueChanged, place,
            [place](int z) { place->setText(QString("z = %1").arg(z)); });
    auto* row = new QHBoxLayout;
    row->addWidget(slider_, 1);
    row->addWidget(place);
    auto* view = new QWidget;
    auto* column = new QVBoxLayout(view);
    column->addWidget(preview_, 3);
    column->addLayout(row);
    histogram_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    column->addWidget(histogram_, 1);
    return view;
}

void ImportPage::choose_scan() {
    choose_input(
        this, tr("Import a scan"),
        "Scans (*.tif *.tiff *.TIF *.raw *.mhd *.mha *.nrrd *.nhdr *.npy *.vti *.h5 *.hdf5 *.nc)",
        [this](const Path& path) { open_scan(path); });
}

void ImportPage::open(const Path& path) {
    const ItemKind kind = kind_of_file(path);
    kind == ItemKind::log     ? open_log(path)
    : kind == ItemKind::grid  ? ui::start_import(bench, ItemKind::grid, path)
    : kind == ItemKind::model ? ui::start_import(bench, ItemKind::model, path)
                              : open_scan(path);
}

void ImportPage::open_log(const Path& path) {
    ui::start_import(bench, ItemKind::log, path, {.log = log_request_});
}

void ImportPage::open_scan(const Path& path) {
    close_scan();
    pending_.path = path;
    fields_->show_file(path);
    Q_EMIT bench.page_wanted(PageId::import);
    follow_fields();
}

void ImportPage::close_scan() {
    for (const int job : {header_job_, sample_job_, slice_job_}) {
        bench.jobs.cancel(job);
    }
    pending_ = {};
    refresh_if_seen();
}

void ImportPage::read(int& job, const std::function<Completion(const Job&)>& work) {
    bench.jobs.cancel(job);
    pending_.refusal.clear();
    job = bench.jobs.add({.title = tr("Previewing the scan"),
                          .lane = Lane::quick,
                          .work = [this, work](const Job& part) -> Completion {
                              try {
                                  return [this, apply = work(part)] {
                                      apply();
                                      follow_fields();
                                  };
                              } catch (const SeveralDatasets& several) {
                                  return [this, names = several.names] {
                                      fields_->show_datasets(names);
                                      pending_.refusal =
                                          tr("The file holds several volumes. Choose a dataset.");
                                      refresh_if_seen();
                                  };
                              } catch (const InputError& error) {
                                  return [this, reason = explain(error)] {
                                      pending_.refusal = reason;
                                      refresh_if_seen();
                                  };
                              }
                          },
                          .quiet = true});
}

void ImportPage::follow_fields() {
    const Path path = pending_.path;
    ImportOptions options = fields_->options();
    const RawLayout raw = options.request().raw.value_or(RawLayout{{1, 1, 1}});
    const std::string source =
        text("{} {} {} {} {} {} {}", fields_->lacks_layout(), options.dataset, raw.shape,
             static_cast<int>(raw.type.kind), raw.type.bytes, raw.big_endian, raw.header_bytes);
    const auto outdated = [](std::string& key, const std::string& now) {
        return std::exchange(key, now) != now;
    };
    if (!path.empty() && outdated(pending_.header_key, source)) {
        bench.jobs.cancel(sample_job_);
        bench.jobs.cancel(slice_job_);
        pending_ = {.path = path, .header_key = source};
        options.crop = {{}, {1, 1, 1}};
        read(header_job_,
             [this, path, options, lacks_layout = fields_->lacks_layout()](const Job& job) {
                 if (lacks_layout) {
                     throw InputError("A raw file has no header. Give its size and type.");
                 }
                 return [this, corner = read_scan(path, options.request(), job)] {
                     fields_->show_header(corner);
                     slider_->setRange(0, static_cast<int>(corner.whole.z - 1));
                     slider_->setValue(static_cast<int>(corner.whole.z / 2));
                     pending_.whole = corner.whole;
                 };
             });
    } else if (const std::optional<Shape> shape = pending_.whole) {
        options.crop = fields_->crop();
        if (const Box crop = fields_->crop(); crop.begin.z < crop.end.z) {
            slider_->setRange(static_cast<int>(crop.begin.z), static_cast<int>(crop.end.z - 1));
        }
        if (outdated(pending_.slice_key, text("{} {}", slider_->value(), options.denoise))) {
            read(slice_job_, [=, this, z = slider_->value()](const Job& job) {
                return [this, slice = std::make_shared<const Array3<float>>(sample_slice(
                                  path, options, z, *shape, job))] { pending_.slice = slice; };
            });
        }
        if (outdated(pending_.sample_key,
                     text("{}{}", describe(fields_->crop()), options.denoise))) {
            read(sample_job_, [=, this](const Job& job) {
                return [this, sample = std::make_shared<const ScanSample>(
                                  sample_scan(path, options, job))] {
                    pending_.sample = sample;
                    fields_->show_sample(*sample);
                };
            });
        }
    }
    refresh_if_seen();
}

void ImportPage::refresh() {
    const bool previewing = !pending_.path.empty();
    const bool ready = pending_.sample && pending_.slice && pending_.refusal.isEmpty();
    controls.show_row(sources_, !previewing);
    controls.show_row(fields_, previewing);
    footer.setVisible(previewing);
    set_note(file_name_, previewing
                             ? qt(source_name(pending_.path) +
                                  (pending_.whole ? text(": {} voxels", *pending_.whole) : ""))
                             : QString());
    set_note(lacking_, ready ? fields_->lacking() : QString());
    set_note(outcome_, {});
    import_->setEnabled(ready && lacking_->text().isEmpty());
    views_->setCurrentIndex(previewing ? 1 : 0);
    placeholder_->hint(ready                        ? QString()
                       : pending_.refusal.isEmpty() ? tr("Reading…")
                                                    : pending_.refusal);
    viewer_->show_rocks(
        document.current(ItemKind::scan), nullptr,
        tr("Import a scan with the buttons on the left, or drop one on the window.\n\nWith no scan "
           "you can go on to Porosity model, and generate with the starter model."));
    if (ready) {
        show_preview();
    }
}

void ImportPage::show_preview() {
    const ImportOptions options = fields_->options();
    const ScanSample& sample = *pending_.sample;
    const double threshold = fields_->threshold();
    const auto is_pore = [&](double value) {
        return options.segments() ? value <= threshold
                                  : std::ranges::count(options.pore_labels, value) > 0;
    };
    preview_->show_slice(*pending_.slice, is_pore);
    preview_->show_crop(fields_->crop());
    show_histogram(sample.histogram, options.segments());

    double share = options.segments() ? sample.histogram.porosity_at(threshold) : 0;
    for (const Label& label : sample.labels) {
        share += is_pore(label.value) ? label.share : 0;
    }
    QString words =
        sample.slices < fields_->crop().shape().z
            ? tr("Porosity about %1, from %2 slices.").arg(figure(share)).arg(sample.slices)
            : tr("Porosity %1.").arg(figure(share));
    if (options.segments()) {
        const auto [step, lower, higher] = sensitivity(sample.histogram, threshold);
        words += tr(" With the threshold %1 lower or higher, it is %2 or %3.")
                     .arg(figure(step), figure(lower), figure(higher));
    }
    set_note(outcome_,
             share > 0.5 ? words + tr(" That is more than half: is the right phase blue?") : words);
}

void ImportPage::show_histogram(const GreyHistogram& histogram, bool with_threshold) {
    // Bins of whole grey values, or else some would hold one more value than others.
    const double range = histogram.highest() - histogram.lowest();
    const double width =
        range >= 16 || !with_threshold ? std::max(1.0, std::ceil(range / 128)) : range / 128;
    Curve bars{{}, {}, {}, Colour::grey, Stroke::bars};
    for (int bin = -1; bin <= 129 && (bin - 1) * width <= range + width / 2; ++bin) {
        const double top = histogram.lowest() + bin * width;
        bars.x.push_back(top);
        bars.y.push_back(histogram.porosity_at(top) - histogram.porosity_at(top - width));
    }
    const double threshold = fields_->threshold();
    histogram_->show_figure({.x_title = "Grey value",
                             .y_title = "Share",
                             .curves = {bars},
                             .spans = with_threshold
                                          ? std::vector<Span>{{threshold, threshold, "Threshold"}}
                                          : std::vector<Span>()});
}

void ImportPage::start_import(bool keep_surroundings) {
    ImportOptions options = fields_->options();
    options.keep_surroundings = keep_surroundings;
    const Path path = pending_.path;
    const auto offer_box = [this](const Box& box) {
        ask(this, tr("The scan is a cylindrical plug."),
            tr("What is around it is not rock. The largest box inside it is %1.")
                .arg(qt(describe(box))),
            {{"use_box", tr("Crop to that box"), [this, box] { fields_->set_crop(box); }},
             {"keep_all", tr("Import all of it"), [this] { start_import(true); }},
             {"stay", tr("Cancel")}});
    };
    bench.jobs.add({tr("Importing %1").arg(qt(source_name(path))), Lane::files,
                    [=, this](const Job& job) -> Completion {
                        try {
                            Item item =
                                operations::import_item(ItemKind::scan, path, {options}, job);
                            item.name = Path(source_name(path)).stem().string() +
                                        (options.crop ? ", cropped" : "");
                            return [this, path, add = bench.adding({item})] {
                                if (pending_.path == path) {
                                    close_scan();
                                }
                                add();
                            };
                        } catch (const operations::PlugFound& plug) {
                            return [offer_box, box = plug.inscribed] { offer_box(box); };
                        }
                    }});
}

} // namespace arenite::ui
