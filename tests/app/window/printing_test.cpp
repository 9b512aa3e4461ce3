#include <QComboBox>
#include <QPrinter>
#include <QRegularExpression>
#include <QSpinBox>
#include <QStatusBar>

#include "app/export/pdf.h"
#include "app/window/dialogs/export/printing.h"
#include "core/base/errors.h"
#include "tests/app/full_disk.h"
#include "tests/app/program.h"
#include "tests/app/window/player.h"
#include "tests/app/window/previewed.h"
#include "tests/app/window/print_queue.h"

namespace terrain::test {
namespace {

using Printing = Player;

/// Prints seeds 101 to 103 to a file, and gives the seed on each page that came out.
QString seeds_printed(const Scratch& scratch, const std::function<void(QPrinter&)>& set_up) {
  QPrinter printer;
  printer.setOutputFileName(scratch.path("printed.pdf"));
  set_up(printer);
  const auto three_sheets = [](QSizeF paper, const auto& /*watcher*/) {
    Pages sheets;
    for (const Seed seed : {101U, 102U, 103U})
      std::ranges::move(pages_of(dealt(seed), {}, paper), std::back_inserter(sheets));
    return sheets;
  };
  print_pages(printer, three_sheets, {});
  QStringList seeds;
  for (const QString& page :
       QString::fromStdString(shell(scratch, "pdftotext printed.pdf -").out).split('\f', Qt::SkipEmptyParts))
    seeds << QRegularExpression("[Ss]eed (10[123])").match(page).captured(1);
  return seeds.join(' ');
}

TEST_F(Printing, HonoursTheRangeTheOrderAndTheCopies) {
  const auto from_page_two = [](QPrinter& printer) {
    printer.setPrintRange(QPrinter::PageRange);
    printer.setFromTo(2, 9);
  };
  EXPECT_EQ(seeds_printed(scratch(), from_page_two), "102 103");
  EXPECT_EQ(seeds_printed(scratch(), [](QPrinter& printer) { printer.setPageOrder(QPrinter::LastPageFirst); }),
            "103 102 101");
  for (const bool collates : {false, true}) {
    const auto two_copies = [&](QPrinter& printer) {
      from_page_two(printer);
      printer.setCopyCount(2);
      printer.setCollateCopies(collates);
    };
    EXPECT_EQ(seeds_printed(scratch(), two_copies), collates ? "102 103 102 103" : "102 102 103 103");
  }
  const auto past_the_end = [](QPrinter& printer) {
    printer.setPrintRange(QPrinter::PageRange);
    printer.setFromTo(4, 5);
  };
  EXPECT_EQ(error_message_of<ChoiceError>([&] { seeds_printed(scratch(), past_the_end); }),
            "Nothing was printed, as the last page is 3.");
}

TEST_F(Printing, KeepsWithinWideMargins) {
  seeds_printed(scratch(), [](QPrinter& printer) { printer.setPageMargins({144, 0, 0, 0}, QPageLayout::Point); });
  const std::string leftmost =
      shell(scratch(), R"(pdftotext -bbox printed.pdf - | grep -o 'xMin="[0-9]*' | cut -c7- | sort -n | head -1)").out;
  EXPECT_GE(std::stoi(leftmost), 144);
}

TEST_F(Printing, ToAFileOnAFullDiskKeepsTheOldOneAndSaysSo) {
  paste(kPublishedExample);
  scratch().write("sheet.pdf", "last week's");
  const auto name_file = [this](QWidget& dialog) {
    dialog.findChild<QLineEdit*>("filename")->setText(scratch().path("sheet.pdf"));
    pressing("Print")(dialog);
  };
  std::string message;
  {
    const FullDisk disk(20'000);
    answering([this] { press("Ctrl+P"); },
              {later(pressing("Print")), later(name_file), pressing("Yes"), pressing("OK", &message), &QWidget::close});
  }
  EXPECT_THAT(message, testing::HasSubstr("sheet.pdf was not written"));
  EXPECT_EQ(scratch().read("sheet.pdf"), "last week's");
  EXPECT_EQ(window().statusBar()->currentMessage().indexOf("Wrote"), -1);
  answering([this] { press("Ctrl+P"); }, {later(pressing("Print")), later(name_file), pressing("Yes")});
  EXPECT_THAT(shell(scratch(), "pdftotext sheet.pdf -").out, testing::HasSubstr("Blood & Plunder"));
  EXPECT_EQ(window().statusBar()->currentMessage(), "Wrote " + scratch().path("sheet.pdf"));
}

TEST_F(Printing, AJobIsSentOnlyIfTheQueueTakesIt) {
  PrintQueue queue;
  paste(kPublishedExample);
  queue.accepts_jobs = false;
  std::string message;
  answering([this] { press("Ctrl+P"); },
            {later(pressing("Print")), pressing("Print"), pressing("OK", &message), &QWidget::close});
  EXPECT_EQ(message, "Nothing was printed, as club did not take the job: It is not accepting jobs.");
  EXPECT_NE(window().statusBar()->currentMessage(), "Sent to the printer");
  queue.accepts_jobs = true;
  answering([this] { press("Ctrl+P"); }, {later(pressing("Print")), pressing("Print")});
  EXPECT_EQ(window().statusBar()->currentMessage(), "Sent to the printer");
  EXPECT_EQ(queue.documents, 1);
}

TEST_F(Printing, ThePreviewShowsOnePageTwoOrAll) {
  paste(kPublishedExample);
  const auto print_five = [](QWidget& dialog) {
    dialog.findChild<QComboBox*>("product")->setCurrentIndex(1);
    dialog.findChild<QSpinBox*>("boards")->setValue(5);
    pressing("Print")(dialog);
  };
  QStringList captions;
  const auto leaf_through = [&captions](QWidget& dialog) {
    previewed(dialog);
    for (const char* step : {"One page", "Next", "Two pages", "Next", "Next", "All pages"}) {
      auto* views = dialog.findChild<QComboBox*>("view");
      views->findText(step) >= 0 ? views->setCurrentText(step) : pressing(step)(dialog);
      captions << dialog.findChild<QLabel*>("caption")->text();
    }
    dialog.close();
  };
  answering([this] { press("Ctrl+E"); }, {print_five, leaf_through});
  EXPECT_EQ(captions.join(", "),
            "Page 1 of 5, Page 2 of 5, Pages 1 to 2 of 5, Pages 3 to 4 of 5, Page 5 of 5, Pages 1 to 5 of 5");
}

TEST_F(Printing, FromTheExportDialogHasEveryBoardThatItAsksFor) {
  paste(kPublishedExample);
  int pages = 0;
  const auto print_three = [](QWidget& dialog) {
    dialog.findChild<QComboBox*>("product")->setCurrentIndex(1);
    dialog.findChild<QSpinBox*>("boards")->setValue(3);
    pressing("Print")(dialog);
  };
  const auto count_pages = [&pages](QWidget& dialog) {
    pages = static_cast<int>(previewed(dialog).pages.size());
    dialog.close();
  };
  answering([this] { press("Ctrl+E"); }, {print_three, count_pages});
  EXPECT_EQ(pages, 3);
}

}  // namespace
}  // namespace terrain::test
