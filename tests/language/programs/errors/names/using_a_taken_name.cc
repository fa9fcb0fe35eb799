namespace a {
int hp;
}
int hp;
using a::hp;  // stops: compile

int main() {}
