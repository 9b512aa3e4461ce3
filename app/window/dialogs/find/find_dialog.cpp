#include "app/window/dialogs/find/find_dialog.h"

#include <QProgressBar>

#include "app/window/dialogs/find/gallery.h"
#include "app/window/kit/fields.h"
#include "core/analysis/balance/standing.h"
#include "core/analysis/sides/sides.h"
#include "core/batch/board_search.h"
#include "core/play/edits/choices_by_hand.h"

namespace terrain {
namespace {

constexpr int kBoardsToFind = 12;

using Tests = std::vector<std::pair<QString, std::string>>;

Tests shape_tests(const Plan& blank, const std::string& kind) {
  Tests tests{{tr("With a %1").arg(to_qt(kind)), kind + "=any"}, {tr("No %1").arg(to_qt(kind)), kind + "=none"}};
  for (const Choice& choice : route_shapes(blank, kind)) {
    if (choice.id != kNone) tests.emplace_back(to_qt(choice.label), kind + "=" + choice.id);
  }
  return tests;
}

Tests piece_tests(const Plan& blank) {
  const RuleTables& rules = blank.rules();
  Tests kinds;
  Tests types;
  for (const bool loose : {false, true}) {
    for (const TerrainKind& kind : kinds_on_offer(blank.board, rules, loose)) {
      if (kind.id == kScatter) continue;
      kinds.emplace_back(tr("Any %1").arg(to_qt(kind.id).replace('-', ' ')), "has=" + kind.id);
      for (const std::string& id : kind.types)
        types.emplace_back(to_qt(rules.type(id).name), "has=" + rules.type(id).name);
    }
  }
  std::ranges::sort(types);
  kinds.insert(kinds.end(), types.begin(), types.end());
  return kinds;
}

class FindDialog : public QDialog {
 public:
  FindDialog(BoardSettings settings, const Session& session, QWidget& window)
      : QDialog(&window), settings_(std::move(settings)), session_(session) {
    setWindowTitle(tr("Find me a board"));
    auto* filters = new QHBoxLayout;
    add_filters(*filters);
    progress_->setRange(0, kBoardsToFind);
    progress_->setFormat(tr("%v of %m"));
    progress_->setMaximumWidth(ems(window, 12));
    new_column({filters, Stretched{gallery_},
                new_row({Stretched{.widget = news_, .is_centred = true}, progress_, more_, new_close_button(*this)})},
               this);

    connect(gallery_, &QListWidget::itemClicked, this, &QDialog::accept);
    connect(gallery_, &QListWidget::itemActivated, this, &QDialog::accept);
    connect(&searching_, &Job::ended, this, &FindDialog::show_progress);
    connect(&searching_, &Job::failed, news_, &QLabel::setText);
    resize(window.size() * 0.92);
    QMetaObject::invokeMethod(more_, "click", Qt::QueuedConnection);
  }

  [[nodiscard]] const Plan& chosen() const { return found_.at(static_cast<std::size_t>(gallery_->currentRow())); }

 private:
  void add_filters(QHBoxLayout& row) {
    const Plan blank = new_plan(settings_, 0);
    const RuleSetInfo& info = blank.info();
    if (judge(blank).limits_gaps()) {
      add_choices(row, tr("As dealt"), {{tr("Even and fair"), "fair"}, {tr("Even"), "even"}});
      const QSignalBlocker quiet(lists_.back());
      lists_.back()->setCurrentIndex(1);
    } else if (has_sides(blank)) {
      add_choices(row, tr("As dealt"), {{tr("Fair"), "fair"}});
    }
    if (!info.routes.empty()) {
      add_choices(row, tr("Road"), shape_tests(blank, "road"));
      add_choices(row, tr("River"), shape_tests(blank, "river"));
      Tests least;
      Tests most;
      for (int count = 0; count <= 8; ++count) {
        if (count > 0) least.emplace_back(tr("At least %1").arg(count), "structures>=" + std::to_string(count));
        most.emplace_back(tr("At most %1").arg(count), "structures<=" + std::to_string(count));
      }
      add_choices(row, tr("Least structures"), least);
      add_choices(row, tr("Most structures"), most);
    }
    add_choices(row, tr("Must have"), piece_tests(blank));
    Tests named;
    for (const Scenario& scenario : scenarios())
      named.emplace_back(to_qt(scenario.name), "scenario=" + std::string(scenario.id));
    add_choices(row, tr("Scenario"), named);
  }

  void add_choices(QHBoxLayout& row, const QString& name, const Tests& tests) {
    QComboBox* list = lists_.emplace_back(with_name(new_list({tr("Any")}, 0, this), name, name));
    list->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (const auto& [text, test] : tests) list->addItem(text, to_qt(test));
    connect(list, &QComboBox::currentIndexChanged, this, &FindDialog::search);
    row.addLayout(packed(new_column({new_label("small", this, name), list}), 2), 1);
  }

  [[nodiscard]] std::vector<std::string> tests() const {
    std::vector<std::string> all;
    for (const QComboBox* list : lists_) {
      if (list->currentIndex() > 0) all.push_back(list->currentData().toString().toStdString());
    }
    return all;
  }

  void search() {
    searching_.cancel();
    found_.clear();
    gallery_->keep_first(0);
    news_->clear();
    searching_.start([this, settings = settings_, wanted = tests(),
                      first = session_.next_seed()](const Progress& progress) {
      constexpr int kSeedsForNews = 20;
      BoardSearch search(settings, filter_from(wanted, settings), first);
      int tried = 0;
      const auto watcher = [&](int missed) {
        progress.check();
        if (++tried % kSeedsForNews == 0)
          progress.post([this, seeds = std::max(tried, missed)] { news_->setText(tr("%L1 seeds tried").arg(seeds)); });
      };
      for (int board = 0; board < kBoardsToFind; ++board)
        progress.post([this, plan = search.next(watcher)] { take(plan); });
    });
    show_progress();
  }

  void take(const Plan& plan) {
    gallery_->show_board(gallery_->count(), found_.emplace_back(plan));
    if (found_.size() == kBoardsToFind) news_->setText(tr("Click a board to open it, with all its cards and rolls."));
    show_progress();
  }

  void show_progress() {
    progress_->setValue(gallery_->count());
    progress_->setVisible(searching_.is_running());
    more_->setText(searching_.is_running() ? tr("&Stop") : tr("Twelve &more"));
  }

  BoardSettings settings_;
  const Session& session_;
  std::vector<QComboBox*> lists_;
  Gallery* gallery_ = new Gallery(this);
  QLabel* news_ = with_name(new_label("", this), "news");
  QProgressBar* progress_ = new QProgressBar(this);
  QPushButton* more_ =
      on_click(new_button("", this), [this] { searching_.is_running() ? searching_.cancel() : search(); });
  std::vector<Plan> found_;
  Job searching_;
};

}  // namespace

std::optional<Plan> ask_for_found_board(const BoardSettings& settings, const Session& session, QWidget& window) {
  FindDialog dialog(settings, session, window);
  return dialog.exec() == QDialog::Accepted ? std::optional(dialog.chosen()) : std::nullopt;
}

}  // namespace terrain
