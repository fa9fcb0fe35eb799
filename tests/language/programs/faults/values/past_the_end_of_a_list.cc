struct Node {
  int value;
  Node* next;
};

int main() {
  Node last{2, nullptr}, first{1, &last};
  return first.next->next->value;  // stops: null
}
