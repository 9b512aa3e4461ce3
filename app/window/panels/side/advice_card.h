#pragma once

#include <QFrame>
#include <QLabel>
#include <QPushButton>

namespace terrain {

/// A suggestion or a finding, with a button to accept it and one to do otherwise.
class AdviceCard : public QFrame {
  Q_OBJECT

 public:
  AdviceCard(const QString& accept, const QString& otherwise, QWidget* parent);

  struct Words {
    /// Any but the main sentence may be empty.
    QString caption;
    QString sentence;
    QString detail;
  };
  /// Only the chosen card has its detail and its buttons.
  void show_words(const Words& words, bool is_chosen, bool can_accept = true);

 signals:
  /// The pointer has come or gone.
  void pointed_at(bool is_pointed_at);
  void chosen();
  void accepted();
  void declined();

 protected:
  bool event(QEvent* event) override;

 private:
  QLabel* caption_;
  QLabel* sentence_;
  QLabel* detail_;
  QWidget* buttons_;
  QPushButton* accept_;
  bool is_pointed_at_ = false;
};

}  // namespace terrain
