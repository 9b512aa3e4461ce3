#pragma once

#include <QMessageBox>
#include <optional>
#include <vector>

namespace terrain {

struct Question {
  struct Reply {
    QString text;
    QMessageBox::ButtonRole role = QMessageBox::AcceptRole;
  };

  QString text;
  QString details = "";
  std::vector<Reply> answers = std::vector<Reply>(0);
  /// The answer that Enter gives. With none it refuses, as Esc always does.
  std::optional<std::size_t> usual = std::nullopt;
  QString refusal = QObject::tr("Cancel");
  QMessageBox::Icon icon = QMessageBox::Question;
  QString title = QObject::tr("Terrain Planner");
};

/// Asks over the dialog that is in front, or else over the window. Returns the place of the answer, unless it is
/// refused.
std::optional<std::size_t> ask_question(QWidget& window, const Question& question);
/// Asks for yes or no.
bool confirm(QWidget& window, const QString& text);

}  // namespace terrain
