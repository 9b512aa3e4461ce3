#include "app/window/kit/question.h"

#include <QPushButton>

#include "app/window/kit/form_dialog.h"

namespace terrain {

std::optional<std::size_t> ask_question(QWidget& window, const Question& question) {
  QMessageBox box(question.icon, question.title, question.text, QMessageBox::NoButton, &frontmost(window));
  box.setTextFormat(Qt::PlainText);
  box.setInformativeText(question.details);
  std::vector<QPushButton*> buttons;
  buttons.reserve(question.answers.size());
  for (const Question::Reply& reply : question.answers) buttons.push_back(box.addButton(reply.text, reply.role));
  QPushButton* refusal = box.addButton(question.refusal, QMessageBox::RejectRole);
  box.setDefaultButton(question.usual ? buttons.at(*question.usual) : refusal);
  box.exec();
  const auto pressed = std::ranges::find(buttons, box.clickedButton());
  return pressed != buttons.end() ? std::optional(static_cast<std::size_t>(pressed - buttons.begin())) : std::nullopt;
}

bool confirm(QWidget& window, const QString& text) {
  return ask_question(window, {.text = text, .answers = {{QObject::tr("&Yes")}}, .refusal = QObject::tr("&No")})
      .has_value();
}

}  // namespace terrain
