# The names with which runs of format 1 were stored. The pools of first and last names have lengths
# with no common factor, so that walking both together gives every pairing.
en:
  pattern: "{first} {extra} {last}"
  first: >-
    Maya Tom Aisha Leo Nora Sam Priya Owen Grace Omar Ella Jack Mei Noah Ruth Ivan Zoe Luis Anna
    Kofi Lucy Ben Sara Hugo Tara Adam Nina Paul Rosa Eli Jade Max Iris Raj Beth Dan Lena Finn Amy
    Joel Cara
  last: >-
    Ashby Okoro Lindqvist Marlow Tanaka Pryce Haddad Whitlock Novak Fenwick Mensah Garrity Iyer
    Holloway Duarte Kessler Rahimi Thorne Liang Corbett Adeyemi Sandoval Birch Kowal Hartley Osei
    Vance Moreau Dhillon Penrose Salazar Quill Nakano Redfern Farouk Lomax Petrov Ingram Castell
    Yoon Drury Abara Winslow Varga Oakes Malik Tierney Ferraro Hale Sethi Brandt Keane Amari
    Rowntree Silveira Pike Zaman Ellery Dacosta Norcott Tran
  extra: R. K. M. B. T. D. S. H. L. P. W. G. N. C. F. A. V. J. E.
es:
  pattern: "{first} {last} {extra}"
  first: >-
    Lucía Mateo Carmen Diego Sofía Pablo Elena Javier Marta Andrés Inés Hugo Paula Raúl Clara Iván
    Rosa Tomás Alba Sergio Nuria Óscar Julia Bruno Pilar Mario Irene Jorge Noelia Rubén Laura
    Adrián Eva Felipe Sara Gabriel Ana Nicolás Lola Emilio Rocío
  last: >-
    Arriaga Belmonte Cifuentes Dávila Escudero Ferrán Galindo Higuera Izquierdo Jurado Lozano
    Maldonado Nieto Olmedo Pardo Quiroga Roldán Salcedo Tejada Urrutia Valverde Zamora Aranda
    Barrios Cordero Duarte Espejo Fajardo Godoy Huerta Ibarra Lara Merino Naranjo Ocaña Peralta
    Quintana Rueda Segura Trujillo Ureña Vergara Zurita Alcalde Bermejo Carrasco Dueñas Estrada
    Frías Gallardo Heredia Luque Montero Noriega Osorio Pacheco Robledo Saavedra Toledo Valero
    Yáñez
  extra: >-
    Gil Sanz Vega Ríos Mora Soto León Cano Rey Luna Paz Cruz Leal Mesa Polo Sáez Vidal Bravo Calvo
zh:
  pattern: "{last}{extra}{first}"
  first: >-
    雨 轩 梅 强 婷 然 华 宁 怡 杰 英 博 琪 涛 静 栋 慧 辉 琳 康 敏 宇 兰 豪 涵 明 燕 航 玲 新 曦 峰 悦
    飞 芬 诚 莲 东 馨 军 月
  last: >-
    王 李 张 刘 陈 杨 黄 赵 吴 周 徐 孙 马 朱 胡 郭 何 高 林 罗 郑 梁 谢 宋 唐 许 韩 冯 邓 曹 彭 曾 肖
    田 董 袁 潘 于 蒋 蔡 余 杜 叶 程 苏 魏 吕 丁 任 沈 姚 卢 姜 崔 钟 谭 陆 汪 范 金 石
  extra: 晓 子 志 雅 浩 思 佳 文 海 俊 欣 家 永 春 立 若 振 嘉 少
