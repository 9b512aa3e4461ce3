#include "app/window/commands/file_commands.h"

#include <QDir>
#include <QFileDialog>
#include <QLocale>
#include <QMessageBox>
#include <QPrintPreviewDialog>
#include <QPrinter>

#include "app/export/files.h"
#include "app/render/labels.h"
#include "app/render/map_sheet.h"
#include "app/window/commands/command.h"
#include "app/window/commands/setup_menus.h"
#include "app/window/wording.h"
#include "core/board/errors.h"

namespace terrain {
namespace {

QPageSize::PageSizeId local_paper() {
  return QLocale::system().measurementSystem() == QLocale::ImperialUSSystem ? QPageSize::Letter : QPageSize::A4;
}

}  // namespace

FileCommands::FileCommands(Session& session, Preferences& preferences, QMenu& menu, QWidget& window)
    : session_(session), preferences_(preferences), window_(window) {
  new_board =
      add_command(menu, tr("&New board"), {Qt::Key_N, QKeySequence::New}, [this] { start_board(fresh_seed()); });
  fill_on_opening(*menu.addMenu(tr("R&ule set")), [this](QMenu& all) { fill_systems_menu(all, session_, *this); });
  add_command(menu, tr("&Open…"), {QKeySequence::Open}, [this] { ask_and_open(); });
  fill_on_opening(*menu.addMenu(tr("Open &recent")), [this](QMenu& recent) { fill_recent(recent); });
  menu.addSeparator();
  add_command(menu, tr("&Save"), {QKeySequence::Save}, [this] { save(session_.path()); });
  add_command(menu, tr("Save &as…"), {QKeySequence(Qt::CTRL | Qt::SHIFT | Qt::Key_S)}, [this] { save({}); });
  menu.addSeparator();
  export_map = add_command(menu, tr("&Export…"), {QKeySequence(Qt::CTRL | Qt::Key_E)}, [this] { ask_and_export(); });
  export_map->setToolTip(tr("Write the map as PNG, SVG or PDF, or the grid as CSV"));
  print = add_command(menu, tr("&Print…"), {QKeySequence::Print}, [this] { preview_and_print(); });
  print->setToolTip(tr("Preview and print the map"));
  menu.addSeparator();
  add_command(menu, tr("&Quit"), {QKeySequence(Qt::CTRL | Qt::Key_Q)}, [this] { window_.close(); });
  connect(&session, &Session::refused, this, &FileCommands::report);
}

void FileCommands::report(const QString& message) {
  QMessageBox box(QMessageBox::Warning, tr("Terrain Planner"), message, QMessageBox::Ok, &window_);
  box.setTextFormat(Qt::PlainText);
  box.exec();
}

bool FileCommands::attempt(const std::function<void()>& work) {
  try {
    work();
    return true;
  } catch (const UserError& error) {
    report(QString::fromUtf8(error.what()));
    return false;
  }
}

bool FileCommands::may_leave_board() {
  if (!session_.has_unsaved_edits()) return true;
  QMessageBox box(QMessageBox::Question, tr("Terrain Planner"),
                  tr("This board has changes that are not saved. Save it first?"),
                  QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, &window_);
  box.button(QMessageBox::Discard)->setText(tr("&Don’t save"));
  const int answer = box.exec();
  return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save(session_.path()));
}

void FileCommands::start_board(Seed seed) {
  if (may_leave_board()) session_.begin(new_plan(setup(), seed));
}

void FileCommands::start_system(const std::string& id) {
  if (!may_leave_board()) return;
  session_.begin(preferences_.fresh_plan(id));
  preferences_.set_setup(setup());
}

void FileCommands::open(const QString& path) {
  Input input;
  if (!attempt([&] { input = open_input(path, setup()); })) return;
  const bool had_edits = session_.has_unsaved_edits();
  if (!may_leave_board()) return;
  // The edits may just have been saved to this very file.
  if (had_edits && path != "-" && !attempt([&] { input = open_input(path, setup()); })) return;
  // A typed grid or a picture is the player's own file, which Save must not replace with a plan.
  session_.begin(std::move(input.plan),
                 input.form == Input::Form::SavedPlan && path != "-" ? QFileInfo(path).absoluteFilePath() : QString());
  if (path != "-") preferences_.add_recent_file(path);
}

void FileCommands::paste(const QString& text) {
  Input input;
  if (attempt([&] { input = read_input(text.toStdString(), tr("The clipboard").toStdString(), setup()); }) &&
      may_leave_board()) {
    session_.begin(std::move(input.plan));
  }
}

void FileCommands::fill_recent(QMenu& menu) {
  for (const QString& path : preferences_.recent_files()) {
    add_command(menu, without_mnemonic(QDir::toNativeSeparators(path)), {}, [this, path] { open(path); });
  }
  if (menu.isEmpty()) menu.addAction(tr("Nothing yet"))->setEnabled(false);
}

void FileCommands::ask_and_open() {
  const QString path = QFileDialog::getOpenFileName(
      &window_, tr("Open a plan, a map or a typed grid"), preferences_.folder(),
      tr("Plans, maps and grids (*.terrain *.png *.svg *.csv *.tsv *.txt *.md);;All files (*)"));
  if (!path.isEmpty()) open(path);
}

std::optional<std::pair<QString, FileCommands::Target>> FileCommands::ask_for_path(const QString& title,
                                                                                   const std::vector<Target>& targets) {
  const std::optional<Seed> seed = session_.plan().seed;
  QString name = seed ? tr("board-%1").arg(*seed) : tr("board");
  if (!session_.path().isEmpty()) name = QFileInfo(session_.path()).completeBaseName();
  QStringList filters;
  for (const Target& target : targets) filters << target.name + " (*." + ending_of(target.format) + ")";

  QFileDialog dialog(&window_, title, preferences_.folder());
  dialog.setAcceptMode(QFileDialog::AcceptSave);
  dialog.setNameFilters(filters);
  const auto chosen = [&] {
    return targets.at(static_cast<std::size_t>(std::max<qsizetype>(0, filters.indexOf(dialog.selectedNameFilter()))));
  };
  const auto chosen_ending = [&] { return ending_of(chosen().format); };
  dialog.setDefaultSuffix(chosen_ending());
  connect(&dialog, &QFileDialog::filterSelected, &dialog, [&] { dialog.setDefaultSuffix(chosen_ending()); });
  dialog.selectFile(name + "." + chosen_ending());
  if (dialog.exec() != QDialog::Accepted) return std::nullopt;

  const QString path = dialog.selectedFiles().value(0);
  if (format_of(path) == chosen().format) return std::pair{path, chosen()};
  if (const auto typed = std::ranges::find(targets, format_of(path), &Target::format); typed != targets.end())
    return std::pair{path, *typed};
  // The name has a dot in it but no ending of ours, and the dialog has not asked about the name with one.
  const QString whole = path + "." + chosen_ending();
  if (!QFileInfo::exists(whole)) return std::pair{whole, chosen()};
  QMessageBox box(QMessageBox::Warning, title, tr("%1 exists already. Replace it?").arg(QFileInfo(whole).fileName()),
                  QMessageBox::Yes | QMessageBox::No, &window_);
  box.setTextFormat(Qt::PlainText);
  return box.exec() == QMessageBox::Yes ? std::optional(std::pair{whole, chosen()}) : std::nullopt;
}

bool FileCommands::save(const QString& known_path) {
  QString path = known_path;
  if (path.isEmpty()) {
    const std::optional<std::pair<QString, Target>> chosen =
        ask_for_path(tr("Save the plan"), {{tr("Terrain plan"), Format::Plan, {}}});
    if (!chosen) return false;
    path = chosen->first;
  }
  if (!attempt([&] { write_file(path, encoded(session_.plan(), Format::Plan, {})); })) return false;
  session_.mark_saved(path);
  preferences_.add_recent_file(path);
  emit done(tr("Saved %1").arg(QDir::toNativeSeparators(path)));
  return true;
}

void FileCommands::ask_and_export() {
  const Plan& plan = session_.plan();
  const ExportOptions usual{.ppi = everyday_ppi(plan), .paper = local_paper()};
  const std::optional<std::pair<QString, Target>> chosen =
      ask_for_path(tr("Export the map"),
                   {{tr("PNG picture"), Format::Png, usual},
                    {tr("PDF page"), Format::Pdf, usual},
                    {tr("SVG drawing"), Format::Svg, usual},
                    {tr("CSV spreadsheet"), Format::Csv, usual},
                    {tr("PDF at true scale, on many pages"), Format::Pdf, {.paper = local_paper(), .true_scale = true}},
                    {tr("PNG for Tabletop Simulator"), Format::Png, for_tabletop_simulator(plan)}});
  if (!chosen) return;
  const QString& path = chosen->first;
  const Target& target = chosen->second;
  if (!attempt([&] { write_file(path, encoded(plan, target.format, target.options)); })) return;
  preferences_.set_folder_of(path);
  emit done(tr("Exported %1").arg(QDir::toNativeSeparators(path)));
}

void FileCommands::preview_and_print() {
  const Plan plan = session_.plan();
  QPrinter printer(QPrinter::HighResolution);
  printer.setDocName(MapSheet(plan, false).title());
  printer.setPageOrientation(orientation_for(plan));
  printer.setPageMargins(
      {kPageMarginMillimetres, kPageMarginMillimetres, kPageMarginMillimetres, kPageMarginMillimetres},
      QPageLayout::Millimeter);
  QPrintPreviewDialog preview(&printer, &window_);
  preview.setWindowTitle(tr("Print the map"));
  preview.resize(window_.size() * 0.85);
  bool has_failed = false;
  connect(&preview, &QPrintPreviewDialog::paintRequested, this,
          [&](QPrinter* device) { has_failed = !paint_pages(*device, {plan}, false); });
  if (preview.exec() == QDialog::Accepted && (has_failed || printer.printerState() == QPrinter::Error)) {
    report(tr("The printer did not take the page. Check it, or export a PDF and print that."));
  }
}

}  // namespace terrain
