#include "ui/dialogs/help_window.h"
#include "base/installation.h"
#include "ui/widgets.h"

#include <QAbstractTextDocumentLayout>
#include <QDesktopServices>
#include <QGridLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace arenite::ui {
namespace {

class ManualText : public QTextBrowser {
protected:
    QVariant loadResource(int type, const QUrl& name) override {
        const QVariant found = QTextBrowser::loadResource(type, name);
        const QImage picture =
            type == QTextDocument::ImageResource ? QImage::fromData(found.toByteArray()) : QImage();
        return picture.isNull() ? found
                                : picture.scaledToWidth(std::min(picture.width(), 760),
                                                        Qt::SmoothTransformation);
    }
};

/// What a link to a heading calls it, by GitHub's rule.
QString anchor_of(const QString& heading) {
    return heading.toLower()
        .remove(QRegularExpression(R"([^\w\- ])", QRegularExpression::UseUnicodePropertiesOption))
        .replace(' ', '-');
}

/// Markdown alone leaves headings and the cells of tables no room.
void space_out(QTextDocument& document) {
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        if (QTextBlockFormat format = block.blockFormat(); format.headingLevel() > 0) {
            format.setTopMargin(18);
            format.setBottomMargin(6);
            QTextCursor(block).setBlockFormat(format);
        }
    }
    for (QTextFrame* frame : document.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setCellPadding(4);
            format.setBorderCollapse(true);
            table->setFormat(format);
        }
    }
}

} // namespace

HelpWindow::HelpWindow(QWidget* parent)
    : QDialog(parent),
      pages_(named(new QListWidget, "manual_pages", tr("The pages of the manual"))),
      text_(named(new ManualText, "manual", {})) {
    setWindowTitle(tr("Arenite manual"));
    resize(1060, 700);
    text_->setOpenLinks(false);
    // A bar that came later would wrap the lines anew, and move the heading that is on top.
    text_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    text_->document()->setDocumentMargin(16);
    // The README's table has them in the order of reading.
    pages_->addItem(tr("Overview"));
    pages_->item(0)->setData(Qt::UserRole, "README.md");
    const QString readme = qt(read_file(manual_folder() / "README.md", 1'000'000));
    for (const QRegularExpressionMatch& link :
         QRegularExpression(R"(\n\| \[([^\]]+)\]\(([^)]+\.md)\))").globalMatch(readme)) {
        (new QListWidgetItem(link.captured(1), pages_))->setData(Qt::UserRole, link.captured(2));
    }
    auto* search = named(
        new QLineEdit, "manual_search",
        tr("Only the pages with these words are listed. Enter goes to the next on this page."));
    search->setPlaceholderText(tr("Search"));
    auto* layout = new QGridLayout(this);
    layout->addWidget(search, 0, 0);
    layout->addWidget(pages_, 1, 0);
    layout->addWidget(text_, 0, 1, 2, 1);
    layout->setColumnStretch(0, 1);
    layout->setColumnStretch(1, 4);

    const auto find_next = [this, search] {
        if (!search->text().isEmpty() && !text_->find(search->text())) {
            text_->moveCursor(QTextCursor::Start);
            text_->find(search->text());
        }
    };
    connect(pages_, &QListWidget::currentItemChanged, this,
            [this, find_next](const QListWidgetItem* page) {
                if (page != nullptr) {
                    show_page(page->data(Qt::UserRole).toString());
                    find_next();
                }
            });
    connect(text_, &QTextBrowser::anchorClicked, this,
            [this](const QUrl& link) { go_to(text_->source().resolved(link)); });
    connect(search, &QLineEdit::returnPressed, this, find_next);
    connect(search, &QLineEdit::textChanged, this, [this](const QString& words) {
        attempt(this, [&] {
            for (int row = 0; row < pages_->count(); ++row) {
                const Path file =
                    manual_folder() / to_path(pages_->item(row)->data(Qt::UserRole).toString());
                pages_->item(row)->setHidden(
                    !qt(read_file(file, 1'000'000)).contains(words, Qt::CaseInsensitive));
            }
        });
    });
}

void HelpWindow::show_page(const QString& address) {
    show();
    raise();
    go_to(QUrl::fromLocalFile(from_path(manual_folder() / "README.md")).resolved(address));
}

void HelpWindow::go_to(const QUrl& url) {
    if (!url.isLocalFile()) {
        QDesktopServices::openUrl(url);
        return;
    }
    const QUrl page = url.adjusted(QUrl::RemoveFragment);
    text_->setSource(page, QTextDocument::MarkdownResource);
    QTextDocument& document = *text_->document();
    space_out(document);
    text_->moveCursor(QTextCursor::Start);
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0 && anchor_of(block.text()) == url.fragment()) {
            // This lays all of it out, so that the bar has its range.
            document.documentLayout()->documentSize();
            text_->verticalScrollBar()->setValue(
                qRound(document.documentLayout()->blockBoundingRect(block).top()));
        }
    }
    const QSignalBlocker quiet(pages_);
    for (int row = 0; row < pages_->count(); ++row) {
        if (page.path().endsWith('/' + pages_->item(row)->data(Qt::UserRole).toString())) {
            pages_->setCurrentRow(row);
        }
    }
}

} // namespace arenite::ui
