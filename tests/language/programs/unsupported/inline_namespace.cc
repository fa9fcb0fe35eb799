inline namespace v1 {  // stops: unsupported
int hp;
}

int main() {}
