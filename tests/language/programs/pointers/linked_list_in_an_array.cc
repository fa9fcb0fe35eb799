#include <cstdio>

struct Node {
  int value;
  Node* next;
};

int main() {
  Node pool[5];
  Node* head = nullptr;
  for (int i = 0; i < 5; ++i) {
    pool[i] = {i, head};
    head = &pool[i];
  }
  for (Node** link = &head; *link;) {
    if ((*link)->value % 2 == 0)
      *link = (*link)->next;
    else
      link = &(*link)->next;
  }
  for (Node* n = head; n; n = n->next) std::printf("%d;", n->value);
  std::printf("\n");  // expect: 3;1;
}
