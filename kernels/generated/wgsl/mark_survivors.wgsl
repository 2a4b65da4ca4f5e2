@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(19) var<uniform> materials_: array<vec4u, 80>;
@group(0) @binding(23) var<storage, read> collider_bvh_: array<vec4u>;
@group(0) @binding(25) var<storage, read> colliders_: array<vec4u>;
@group(0) @binding(29) var<storage, read> state_: array<vec4u>;
@group(0) @binding(30) var<storage, read> point_: array<vec4u>;
@group(0) @binding(31) var<storage, read> motion_: array<vec4u>;
@group(0) @binding(32) var<storage, read> previous_point_: array<vec4u>;
@group(0) @binding(33) var<storage, read_write> life_: array<vec2u>;
@group(0) @binding(34) var<storage, read_write> tally_: array<u32>;
@group(0) @binding(35) var<storage, read> drains_: array<vec4u>;
@group(0) @binding(64) var<storage, read> pool_: array<vec4u>;
@compute @workgroup_size(128)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
	let block = group.x + group.y * 32768u;
	var stack: array<u32, 128>;
	let v1 = signature_[0u].x;
	let v2 = ((v1 + 4294967295u) >> 7u);
	var v3 = u32();
	var v4 = true;
	if ((signature_[0u].y & 1u) != 0u) {
		v3 = (v2 - block);
		v4 = false;
	}
	var v5 = v3;
	if v4 {
		v5 = block;
	}
	let v6 = ((v5 << 7u) + lane);
	if ((v5 <= v2) & (v6 < v1)) {
		let v7 = signature_[14u].z;
		let v8 = state_[v7];
		if (v6 < v8.x) {
			let v9 = signature_[16u].z;
			let v10 = (signature_[16u].w == 0u);
			var v11 = v10;
			if (!v10) {
				let v12 = v9 * 2u + v6;
				let v13 = life_[v12];
				let v14 = (bitcast<f32>(signature_[18u].z) + bitcast<f32>(v13.x));
				life_[v12].x = bitcast<u32>(v14);
				let v15 = life_[v12];
				let v16 = bitcast<f32>(v15.y);
				v11 = select((v14 < v16), true, (v16 == 0f));
			}
			var v17 = 0u;
			if v11 {
				let v18 = signature_[18u].x;
				var v19 = 1u;
				if (v18 != 0u) {
					let v20 = signature_[16u].x;
					var v21 = 1u;
					if (signature_[16u].y != 0u) {
						let v22 = signature_[17u].z;
						let v23 = signature_[15u].z;
						let v24 = v23 + v6;
						let v25 = motion_[v24];
						let v26 = v20 + v6;
						let v27 = previous_point_[v26];
						let v28 = bitcast<f32>(v27.x);
						let v29 = bitcast<f32>(v27.y);
						let v30 = bitcast<f32>(v27.z);
						let v31 = signature_[15u].x;
						let v32 = v31 + v6;
						let v33 = point_[v32];
						let v34 = bitcast<f32>(v33.x);
						let v35 = bitcast<f32>(v33.y);
						let v36 = bitcast<f32>(v33.z);
						let v37 = signature_[9u].z;
						let v38 = ((v25.w >> 24u) & 15u);
						let v39 = v37 + v38 * 5u;
						let v40 = bitcast<f32>(signature_[0u].z);
						let v41 = ((bitcast<f32>(materials_[v39 + 3u].w) + 1.1f) * v40);
						let v42 = (1u << v38);
						let v43 = (v41 * 1e-06f);
						let v44 = (v41 * 2f);
						let v45 = (v34 - v28);
						let v46 = (v35 - v29);
						let v47 = (v36 - v30);
						let v48 = (signature_[13u].x != 0u);
						let v49 = bitcast<f32>(signature_[10u].x);
						let v50 = bitcast<f32>(signature_[10u].y);
						let v51 = bitcast<f32>(signature_[10u].z);
						let v52 = bitcast<f32>(signature_[10u].w);
						let v53 = bitcast<f32>(signature_[11u].x);
						let v54 = bitcast<f32>(signature_[11u].y);
						let v55 = signature_[11u].z;
						let v56 = signature_[12u].z;
						let v57 = (v40 * (-0.02f));
						let v58 = (v41 * 0.5f);
						var v59 = f32();
						var v60 = 0u;
						var v61 = f32();
						loop {
							let v62 = v59;
							let v63 = v60;
							let v64 = v22 + v63 * 15u;
							let v65 = drains_[v64 + 14u];
							var v66 = v62;
							var v67 = 4u;
							if ((v65.z & v42) != 0u) {
								let v68 = drains_[v64 + 13u];
								let v69 = drains_[v64 + 14u];
								let v70 = (v28 - bitcast<f32>(v68.w));
								let v71 = (v29 - bitcast<f32>(v69.x));
								let v72 = (v30 - bitcast<f32>(v69.y));
								let v73 = drains_[v64 + 11u];
								let v74 = drains_[v64 + 12u];
								let v75 = (((v70 * bitcast<f32>(v73.z)) + (v71 * bitcast<f32>(v73.w))) + (v72 * bitcast<f32>(v74.x)));
								let v76 = (((v70 * bitcast<f32>(v74.y)) + (v71 * bitcast<f32>(v74.z))) + (v72 * bitcast<f32>(v74.w)));
								let v77 = (((v70 * bitcast<f32>(v68.x)) + (v71 * bitcast<f32>(v68.y))) + (v72 * bitcast<f32>(v68.z)));
								let v78 = drains_[v64 + 10u];
								let v79 = (v34 - bitcast<f32>(v78.w));
								let v80 = (v35 - bitcast<f32>(v73.x));
								let v81 = (v36 - bitcast<f32>(v73.y));
								let v82 = drains_[v64 + 8u];
								let v83 = bitcast<f32>(v82.z);
								let v84 = bitcast<f32>(v82.w);
								let v85 = drains_[v64 + 9u];
								let v86 = bitcast<f32>(v85.x);
								let v87 = (((v79 * v83) + (v80 * v84)) + (v81 * v86));
								let v88 = bitcast<f32>(v85.y);
								let v89 = bitcast<f32>(v85.z);
								let v90 = bitcast<f32>(v85.w);
								let v91 = (((v79 * v88) + (v80 * v89)) + (v81 * v90));
								let v92 = bitcast<f32>(v78.x);
								let v93 = bitcast<f32>(v78.y);
								let v94 = bitcast<f32>(v78.z);
								let v95 = (((v79 * v92) + (v80 * v93)) + (v81 * v94));
								let v96 = (v87 - v75);
								let v97 = (v91 - v76);
								let v98 = (v95 - v77);
								let v99 = (v43 + sqrt((((v96 * v96) + (v97 * v97)) + (v98 * v98))));
								let v100 = drains_[v64 + 2u];
								let v101 = (v100.x != 5u);
								var v102 = v62;
								var v103 = 0f;
								var v104 = 0u;
								var v105 = u32();
								var v106 = f32();
								loop {
									let v107 = v102;
									let v108 = v103;
									let v109 = v104;
									let v110 = (v99 * (1f - v108));
									let v111 = (v75 + (v96 * v108));
									let v112 = (v76 + (v97 * v108));
									let v113 = (v77 + (v98 * v108));
									let v114 = (v44 + v110);
									var v115 = f32();
									var v116 = f32();
									var v117 = f32();
									var v118 = f32();
									var v119 = true;
									if v101 {
										let v120 = drains_[v64 + 2u];
										let v121 = bitcast<f32>(v120.y);
										let v122 = bitcast<f32>(v120.z);
										let v123 = bitcast<f32>(v120.w);
										var v124 = f32();
										var v125 = f32();
										var v126 = f32();
										var v127 = f32();
										var v128 = false;
										var v129 = true;
										if (i32(v100.x) >= i32(2u)) {
											var v130 = f32();
											var v131 = f32();
											var v132 = f32();
											var v133 = f32();
											var v134 = false;
											var v135 = true;
											if (i32(v100.x) >= i32(3u)) {
												var v136 = f32();
												var v137 = f32();
												var v138 = f32();
												var v139 = f32();
												var v140 = true;
												if (v100.x == 3u) {
													let v141 = (v112 - min(max(v112, (v121 - v122)), (v122 - v121)));
													let v142 = sqrt(((v113 * v113) + ((v111 * v111) + (v141 * v141))));
													let v143 = (v142 > 1e-12f);
													let v144 = (1f / v142);
													v136 = select(0f, (v113 * v144), v143);
													v137 = select(1f, (v141 * v144), v143);
													v138 = select(0f, (v111 * v144), v143);
													v139 = (v142 - v121);
													v140 = false;
												}
												v130 = v136;
												v131 = v137;
												v132 = v138;
												v133 = v139;
												v134 = v140;
												v135 = false;
											}
											var v145 = v130;
											var v146 = v131;
											var v147 = v132;
											var v148 = v133;
											if v135 {
												let v149 = sqrt(((v111 * v111) + (v113 * v113)));
												var v150 = 1f;
												var v151 = 0f;
												if (v149 > 1e-12f) {
													v150 = (v111 / v149);
													v151 = (v113 / v149);
												}
												let v152 = select(1f, (-1f), (v112 < 0f));
												let v153 = (abs(v149) - v121);
												let v154 = (abs(v112) - v122);
												let v155 = max(v153, 0f);
												let v156 = max(v154, 0f);
												let v157 = sqrt(((v155 * v155) + (v156 * v156)));
												var v158 = f32();
												var v159 = f32();
												var v160 = f32();
												var v161 = true;
												if (!(v157 > 1e-12f)) {
													var v162 = v152;
													var v163 = 0f;
													var v164 = v154;
													if ((!(v154 >= v153)) | (!(v154 >= (-1e+30f)))) {
														let v165 = (!(v153 >= (-1e+30f)));
														v162 = 0f;
														v163 = select(1f, 0f, v165);
														v164 = select(v153, (-1e+30f), v165);
													}
													v158 = v162;
													v159 = v163;
													v160 = v164;
													v161 = false;
												}
												var v166 = v160;
												var v167 = v159;
												var v168 = v158;
												if v161 {
													let v169 = (1f / v157);
													v166 = v157;
													v167 = (v155 * v169);
													v168 = ((v152 * v156) * v169);
												}
												v145 = ((v151 * v167) + 0f);
												v146 = ((v167 * 0f) + v168);
												v147 = ((v150 * v167) + 0f);
												v148 = v166;
											}
											v124 = v145;
											v125 = v146;
											v126 = v147;
											v127 = v148;
											v128 = v134;
											v129 = false;
										}
										var v170 = v124;
										var v171 = v125;
										var v172 = v126;
										var v173 = v127;
										var v174 = false;
										var v175 = v128;
										if v129 {
											var v176 = f32();
											var v177 = f32();
											var v178 = f32();
											var v179 = f32();
											var v180 = true;
											if (i32(v100.x) >= i32(1u)) {
												let v181 = select(1f, (-1f), (v111 < 0f));
												let v182 = select(1f, (-1f), (v112 < 0f));
												let v183 = select(1f, (-1f), (v113 < 0f));
												let v184 = (abs(v111) - v121);
												let v185 = (abs(v112) - v122);
												let v186 = (abs(v113) - v123);
												let v187 = max(v184, 0f);
												let v188 = max(v185, 0f);
												let v189 = max(v186, 0f);
												let v190 = sqrt((((v187 * v187) + (v188 * v188)) + (v189 * v189)));
												var v191 = f32();
												var v192 = f32();
												var v193 = f32();
												var v194 = f32();
												var v195 = true;
												if (!(v190 > 1e-12f)) {
													var v196 = 0f;
													var v197 = v182;
													var v198 = 0f;
													var v199 = v185;
													if select((!(v185 >= v186)), true, (!(v185 >= v184))) {
														let v200 = (!(v184 >= v186));
														v196 = select(0f, v183, v200);
														v197 = 0f;
														v198 = select(v181, 0f, v200);
														v199 = select(v184, v186, v200);
													}
													v191 = v196;
													v192 = v197;
													v193 = v198;
													v194 = v199;
													v195 = false;
												}
												var v201 = v191;
												var v202 = v192;
												var v203 = v193;
												var v204 = v194;
												if v195 {
													let v205 = (1f / v190);
													v201 = ((v183 * v189) * v205);
													v202 = ((v182 * v188) * v205);
													v203 = ((v181 * v187) * v205);
													v204 = v190;
												}
												v176 = v201;
												v177 = v202;
												v178 = v203;
												v179 = v204;
												v180 = false;
											}
											var v206 = false;
											var v207 = v128;
											if v180 {
												v206 = true;
												v207 = (v100.x != 0u);
											}
											v170 = v176;
											v171 = v177;
											v172 = v178;
											v173 = v179;
											v174 = v206;
											v175 = v207;
										}
										var v208 = v170;
										var v209 = v171;
										var v210 = v172;
										var v211 = v173;
										var v212 = v174;
										if v175 {
											v208 = v123;
											v209 = v122;
											v210 = v121;
											v211 = (((v111 * v121) + (v112 * v122)) + (v113 * v123));
											v212 = false;
										}
										var v213 = v208;
										var v214 = v209;
										var v215 = v210;
										var v216 = v211;
										if v212 {
											let v217 = sqrt(((v113 * v113) + ((v111 * v111) + (v112 * v112))));
											let v218 = (v217 > 1e-12f);
											let v219 = (1f / v217);
											v213 = select(0f, (v113 * v219), v218);
											v214 = select(1f, (v112 * v219), v218);
											v215 = select(0f, (v111 * v219), v218);
											v216 = (v217 - v121);
										}
										v115 = v213;
										v116 = v214;
										v117 = v215;
										v118 = v216;
										v119 = false;
									}
									var v220 = v115;
									var v221 = v116;
									var v222 = v117;
									var v223 = v118;
									if v119 {
										let v224 = drains_[v64 + 3u];
										let v225 = bitcast<f32>(v224.x);
										let v226 = bitcast<f32>(v224.y);
										let v227 = bitcast<f32>(v224.z);
										let v228 = bitcast<f32>(v224.w);
										let v229 = drains_[v64 + 4u];
										let v230 = bitcast<f32>(v229.x);
										let v231 = bitcast<f32>(v229.y);
										let v232 = bitcast<f32>(v229.z);
										let v233 = bitcast<f32>(v229.w);
										let v234 = drains_[v64 + 5u];
										let v235 = bitcast<f32>(v234.x);
										let v236 = drains_[v64 + 7u];
										let v237 = bitcast<f32>(v236.z);
										let v238 = bitcast<f32>(v236.w);
										let v239 = drains_[v64 + 8u];
										let v240 = bitcast<f32>(v239.x);
										let v241 = drains_[v64 + 6u];
										let v242 = ((v113 * bitcast<f32>(v241.w)) + ((v112 * bitcast<f32>(v241.x)) + (v111 * bitcast<f32>(v234.y))));
										let v243 = ((v113 * bitcast<f32>(v236.x)) + ((v112 * bitcast<f32>(v241.y)) + (v111 * bitcast<f32>(v234.z))));
										let v244 = ((v113 * bitcast<f32>(v236.y)) + ((v112 * bitcast<f32>(v241.z)) + (v111 * bitcast<f32>(v234.w))));
										let v245 = drains_[v64];
										let v246 = pool_[v245.x];
										let v247 = pool_[v245.x + 1u];
										let v248 = (v237 * max(max((bitcast<f32>(v246.x) - v242), ((v242 - bitcast<f32>(v247.x)) + 0f)), 0f));
										let v249 = (v238 * max(max((bitcast<f32>(v246.y) - v243), ((v243 - bitcast<f32>(v247.y)) + 0f)), 0f));
										let v250 = (v240 * max(max((bitcast<f32>(v246.z) - v244), ((v244 - bitcast<f32>(v247.z)) + 0f)), 0f));
										var v251 = false;
										var v252 = 0f;
										var v253 = 0f;
										var v254 = 0f;
										var v255 = (v114 * v114);
										var v256 = false;
										var v257 = (((v248 * v248) + (v249 * v249)) + (v250 * v250));
										var v258 = (v247.w | (v246.w << 3u));
										var v259 = 3e+38f;
										var v260 = 0u;
										var v261 = bool();
										var v262 = f32();
										var v263 = f32();
										var v264 = f32();
										var v265 = f32();
										var v266 = bool();
										var v267 = f32();
										loop {
											let v268 = v251;
											let v269 = v252;
											let v270 = v253;
											let v271 = v254;
											let v272 = v255;
											let v273 = v256;
											let v274 = v257;
											let v275 = v258;
											let v276 = v259;
											let v277 = v260;
											let v278 = (v274 < v272);
											let v279 = (v275 & 7u);
											var v280 = v274;
											var v281 = v275;
											var v282 = v276;
											var v283 = v277;
											var v284 = v278;
											var v285 = v279;
											if (v278 & (v279 == 0u)) {
												var v286 = v277;
												var v287 = v276;
												var v288 = v275;
												var v289 = f32();
												var v290 = u32();
												var v291 = bool();
												var v292 = u32();
												var v293 = u32();
												var v294 = f32();
												loop {
													let v295 = v286;
													let v296 = v287;
													let v297 = v288;
													let v298 = v245.x + (v297 >> 3u) * 2u;
													let v299 = pool_[v298];
													let v300 = pool_[v298 + 1u];
													let v301 = (v300.w | (v299.w << 3u));
													let v302 = (v237 * max(max((bitcast<f32>(v299.x) - v242), ((v242 - bitcast<f32>(v300.x)) + 0f)), 0f));
													let v303 = (v238 * max(max((bitcast<f32>(v299.y) - v243), ((v243 - bitcast<f32>(v300.y)) + 0f)), 0f));
													let v304 = (v240 * max(max((bitcast<f32>(v299.z) - v244), ((v244 - bitcast<f32>(v300.z)) + 0f)), 0f));
													let v305 = (((v302 * v302) + (v303 * v303)) + (v304 * v304));
													let v306 = pool_[v298 + 2u];
													let v307 = pool_[v298 + 3u];
													let v308 = (v307.w | (v306.w << 3u));
													let v309 = (v237 * max(max((bitcast<f32>(v306.x) - v242), ((v242 - bitcast<f32>(v307.x)) + 0f)), 0f));
													let v310 = (v238 * max(max((bitcast<f32>(v306.y) - v243), ((v243 - bitcast<f32>(v307.y)) + 0f)), 0f));
													let v311 = (v240 * max(max((bitcast<f32>(v306.z) - v244), ((v244 - bitcast<f32>(v307.z)) + 0f)), 0f));
													let v312 = (((v309 * v309) + (v310 * v310)) + (v311 * v311));
													let v313 = (v305 <= v312);
													let v314 = select(v305, v312, v313);
													let v315 = select(v308, v301, v313);
													let v316 = select(v312, v305, v313);
													var v317 = f32();
													var v318 = true;
													if (!(v314 < v272)) {
														v317 = min(v314, v296);
														v318 = false;
													}
													var v319 = v317;
													var v320 = v295;
													if v318 {
														stack[v295 * 2u] = select(v301, v308, v313);
														stack[v295 * 2u + 1u] = bitcast<u32>(v314);
														v319 = v296;
														v320 = (v295 + 1u);
													}
													let v321 = (v316 < v272);
													let v322 = (v315 & 7u);
													if (!(v321 & (v322 == 0u))) {
														v289 = v319;
														v290 = v320;
														v291 = v321;
														v292 = v322;
														v293 = v315;
														v294 = v316;
														break;
													}
													else {
														v286 = v320;
														v287 = v319;
														v288 = v315;
														continue;
													}
												}
												v280 = v294;
												v281 = v293;
												v282 = v289;
												v283 = v290;
												v284 = v291;
												v285 = v292;
											}
											var v323 = f32();
											var v324 = true;
											if (!v284) {
												v323 = min(v280, v282);
												v324 = false;
											}
											var v325 = v268;
											var v326 = v269;
											var v327 = v270;
											var v328 = v271;
											var v329 = v272;
											var v330 = v273;
											var v331 = v323;
											if v324 {
												var v332 = v273;
												var v333 = v272;
												var v334 = v271;
												var v335 = v270;
												var v336 = v269;
												var v337 = v268;
												if (v285 != 0u) {
													let v338 = (v281 >> 3u);
													let v339 = drains_[v64];
													var v340 = 0u;
													var v341 = v272;
													var v342 = v271;
													var v343 = v270;
													var v344 = v269;
													var v345 = v268;
													var v346 = bool();
													var v347 = f32();
													var v348 = f32();
													var v349 = f32();
													var v350 = f32();
													loop {
														let v351 = v340;
														let v352 = v341;
														let v353 = v342;
														let v354 = v343;
														let v355 = v344;
														let v356 = v345;
														let v357 = v339.z + u32(i32(((v351 + v338) * 48u)) >> 4u);
														let v358 = pool_[v357];
														let v359 = (bitcast<f32>(v358.x) - v242);
														let v360 = (bitcast<f32>(v358.y) - v243);
														let v361 = (bitcast<f32>(v358.z) - v244);
														let v362 = pool_[v357 + 1u];
														let v363 = (bitcast<f32>(v362.x) - v242);
														let v364 = (bitcast<f32>(v362.y) - v243);
														let v365 = (bitcast<f32>(v362.z) - v244);
														let v366 = pool_[v357 + 2u];
														let v367 = (bitcast<f32>(v366.x) - v242);
														let v368 = (bitcast<f32>(v366.y) - v243);
														let v369 = (bitcast<f32>(v366.z) - v244);
														let v370 = (v237 * max(max(min(min(v359, v363), v367), (0f - max(max(v359, v363), v367))), 0f));
														let v371 = (v238 * max(max(min(min(v360, v364), v368), (0f - max(max(v360, v364), v368))), 0f));
														let v372 = (v240 * max(max(min(min(v361, v365), v369), (0f - max(max(v361, v365), v369))), 0f));
														var v373 = v356;
														var v374 = v355;
														var v375 = v354;
														var v376 = v353;
														var v377 = v352;
														if (!((((v370 * v370) + (v371 * v371)) + (v372 * v372)) >= v352)) {
															let v378 = (((v225 * v359) + (v228 * v360)) + (v232 * v361));
															let v379 = (((v226 * v359) + (v230 * v360)) + (v233 * v361));
															let v380 = (((v227 * v359) + (v231 * v360)) + (v235 * v361));
															let v381 = (((v225 * v363) + (v228 * v364)) + (v232 * v365));
															let v382 = (((v226 * v363) + (v230 * v364)) + (v233 * v365));
															let v383 = (((v227 * v363) + (v231 * v364)) + (v235 * v365));
															let v384 = (((v225 * v367) + (v228 * v368)) + (v232 * v369));
															let v385 = (((v226 * v367) + (v230 * v368)) + (v233 * v369));
															let v386 = (((v227 * v367) + (v231 * v368)) + (v235 * v369));
															let v387 = (v381 - v378);
															let v388 = (v382 - v379);
															let v389 = (v383 - v380);
															let v390 = (v384 - v381);
															let v391 = (v385 - v382);
															let v392 = (v386 - v383);
															let v393 = (v378 - v384);
															let v394 = (v379 - v385);
															let v395 = (v380 - v386);
															let v396 = ((v388 * v392) - (v389 * v391));
															let v397 = ((v389 * v390) - (v387 * v392));
															let v398 = ((v387 * v391) - (v388 * v390));
															let v399 = inverseSqrt((((v398 * v398) + ((v396 * v396) + (v397 * v397))) + 1e-30f));
															let v400 = (v396 * v399);
															let v401 = (v397 * v399);
															let v402 = (v398 * v399);
															let v403 = ((v380 * v402) + ((v378 * v400) + (v379 * v401)));
															let v404 = (-v403);
															var v405 = v352;
															var v406 = v353;
															var v407 = v354;
															var v408 = v355;
															var v409 = v356;
															if (!((v403 * v403) >= v352)) {
																let v410 = ((((((v378 * v388) - (v379 * v387)) * v402) + ((((v379 * v389) - (v380 * v388)) * v400) + (((v380 * v387) - (v378 * v389)) * v401))) > 0f) & (((((v381 * v391) - (v382 * v390)) * v402) + ((((v382 * v392) - (v383 * v391)) * v400) + (((v383 * v390) - (v381 * v392)) * v401))) > 0f));
																var v411 = f32();
																var v412 = f32();
																var v413 = f32();
																var v414 = false;
																var v415 = true;
																if (!((((((v384 * v394) - (v385 * v393)) * v402) + ((((v385 * v395) - (v386 * v394)) * v400) + (((v386 * v393) - (v384 * v395)) * v401))) > 0f) & v410)) {
																	let v416 = min(max(((-((v380 * v389) + ((v378 * v387) + (v379 * v388)))) / ((v389 * v389) + ((v387 * v387) + (v388 * v388)))), 0f), 1f);
																	let v417 = (v378 + (v387 * v416));
																	let v418 = (v379 + (v388 * v416));
																	let v419 = (v380 + (v389 * v416));
																	let v420 = min(max(((-((v383 * v392) + ((v381 * v390) + (v382 * v391)))) / ((v392 * v392) + ((v390 * v390) + (v391 * v391)))), 0f), 1f);
																	let v421 = (v381 + (v390 * v420));
																	let v422 = (v382 + (v391 * v420));
																	let v423 = (v383 + (v392 * v420));
																	let v424 = (((v419 * v419) + ((v417 * v417) + (v418 * v418))) < ((v423 * v423) + ((v421 * v421) + (v422 * v422))));
																	let v425 = select(v421, v417, v424);
																	let v426 = select(v422, v418, v424);
																	let v427 = select(v423, v419, v424);
																	let v428 = min(max(((-((v386 * v395) + ((v384 * v393) + (v385 * v394)))) / ((v395 * v395) + ((v393 * v393) + (v394 * v394)))), 0f), 1f);
																	let v429 = (v384 + (v393 * v428));
																	let v430 = (v385 + (v394 * v428));
																	let v431 = (v386 + (v395 * v428));
																	let v432 = (((v427 * v427) + ((v425 * v425) + (v426 * v426))) < ((v431 * v431) + ((v429 * v429) + (v430 * v430))));
																	let v433 = select(v429, v425, v432);
																	let v434 = select(v430, v426, v432);
																	let v435 = select(v431, v427, v432);
																	v411 = (-v435);
																	v412 = (-v434);
																	v413 = (-v433);
																	v414 = (((v435 * v435) + ((v433 * v433) + (v434 * v434))) < v352);
																	v415 = false;
																}
																var v436 = v411;
																var v437 = v412;
																var v438 = v413;
																var v439 = v414;
																if v415 {
																	v436 = (v402 * v404);
																	v437 = (v401 * v404);
																	v438 = (v400 * v404);
																	v439 = true;
																}
																var v440 = v352;
																var v441 = v353;
																var v442 = v354;
																var v443 = v355;
																var v444 = v356;
																if v439 {
																	let v445 = (((v438 * v438) + (v437 * v437)) + (v436 * v436));
																	let v446 = (v445 > 1e-24f);
																	v440 = v445;
																	v441 = select(v400, v438, v446);
																	v442 = select(v401, v437, v446);
																	v443 = select(v402, v436, v446);
																	v444 = true;
																}
																v405 = v440;
																v406 = v441;
																v407 = v442;
																v408 = v443;
																v409 = v444;
															}
															v373 = v409;
															v374 = v408;
															v375 = v407;
															v376 = v406;
															v377 = v405;
														}
														let v447 = (v351 + 1u);
														if (v447 == v285) {
															v346 = v373;
															v347 = v374;
															v348 = v375;
															v349 = v376;
															v350 = v377;
															break;
														}
														else {
															v340 = v447;
															v341 = v377;
															v342 = v376;
															v343 = v375;
															v344 = v374;
															v345 = v373;
															continue;
														}
													}
													v332 = true;
													v333 = v350;
													v334 = v349;
													v335 = v348;
													v336 = v347;
													v337 = v346;
												}
												v325 = v337;
												v326 = v336;
												v327 = v335;
												v328 = v334;
												v329 = v333;
												v330 = v332;
												v331 = v282;
											}
											var v448 = u32();
											var v449 = u32();
											var v450 = f32();
											var v451 = true;
											if (v283 != 0u) {
												let v452 = (v283 + 4294967295u);
												let v453 = stack[v452 * 2u];
												let v454 = stack[v452 * 2u + 1u];
												v448 = v452;
												v449 = v453;
												v450 = bitcast<f32>(v454);
												v451 = false;
											}
											if v451 {
												v261 = v325;
												v262 = v326;
												v263 = v327;
												v264 = v328;
												v265 = v329;
												v266 = v330;
												v267 = v331;
												break;
											}
											else {
												v251 = v325;
												v252 = v326;
												v253 = v327;
												v254 = v328;
												v255 = v329;
												v256 = v330;
												v257 = v450;
												v258 = v449;
												v259 = v331;
												v260 = v448;
												continue;
											}
										}
										let v455 = inverseSqrt((((v262 * v262) + ((v263 * v263) + (v264 * v264))) + 1e-30f));
										v220 = (v262 * v455);
										v221 = (v263 * v455);
										v222 = (v264 * v455);
										v223 = select(select(max(sqrt(v267), v114), v114, v266), sqrt(v265), v261);
									}
									var v456 = v108;
									var v457 = false;
									var v458 = 1u;
									var v459 = v108;
									if (!(v223 <= 0f)) {
										let v460 = (-v223);
										let v461 = ((((v83 * v222) + (v88 * v221)) + (v92 * v220)) * v460);
										let v462 = ((((v84 * v222) + (v89 * v221)) + (v93 * v220)) * v460);
										let v463 = ((((v86 * v222) + (v90 * v221)) + (v94 * v220)) * v460);
										var v464 = true;
										if (v223 < v41) {
											let v465 = (v28 + (v45 * v108));
											let v466 = (v29 + (v46 * v108));
											let v467 = (v30 + (v47 * v108));
											let v468 = sqrt(((v463 * v463) + ((v461 * v461) + (v462 * v462))));
											var v469 = false;
											if v48 {
												let v470 = max(max((v49 - v465), ((v465 - v52) + 0f)), 0f);
												let v471 = max(max((v50 - v466), ((v466 - v53) + 0f)), 0f);
												let v472 = max(max((v51 - v467), ((v467 - v54) + 0f)), 0f);
												let v473 = (v468 * v468);
												var v474 = false;
												if (!(((v472 * v472) + ((v470 * v470) + (v471 * v471))) >= v473)) {
													let v475 = collider_bvh_[v55];
													let v476 = collider_bvh_[v55 + 1u];
													let v477 = max(max((bitcast<f32>(v475.x) - v465), ((v465 - bitcast<f32>(v476.x)) + 0f)), 0f);
													let v478 = max(max((bitcast<f32>(v475.y) - v466), ((v466 - bitcast<f32>(v476.y)) + 0f)), 0f);
													let v479 = max(max((bitcast<f32>(v475.z) - v467), ((v467 - bitcast<f32>(v476.z)) + 0f)), 0f);
													var v480 = false;
													var v481 = (((v477 * v477) + (v478 * v478)) + (v479 * v479));
													var v482 = (v476.w | (v475.w << 3u));
													var v483 = 0u;
													var v484 = bool();
													loop {
														let v485 = v480;
														let v486 = v481;
														let v487 = v482;
														let v488 = v483;
														let v489 = (v486 < v473);
														let v490 = (v487 & 7u);
														var v491 = v487;
														var v492 = v488;
														var v493 = v489;
														var v494 = v490;
														if (v489 & (v490 == 0u)) {
															var v495 = v488;
															var v496 = v487;
															var v497 = u32();
															var v498 = bool();
															var v499 = u32();
															var v500 = u32();
															loop {
																let v501 = v495;
																let v502 = v496;
																let v503 = v55 + (v502 >> 3u) * 2u;
																let v504 = collider_bvh_[v503];
																let v505 = collider_bvh_[v503 + 1u];
																let v506 = (v505.w | (v504.w << 3u));
																let v507 = max(max((bitcast<f32>(v504.x) - v465), ((v465 - bitcast<f32>(v505.x)) + 0f)), 0f);
																let v508 = max(max((bitcast<f32>(v504.y) - v466), ((v466 - bitcast<f32>(v505.y)) + 0f)), 0f);
																let v509 = max(max((bitcast<f32>(v504.z) - v467), ((v467 - bitcast<f32>(v505.z)) + 0f)), 0f);
																let v510 = (((v507 * v507) + (v508 * v508)) + (v509 * v509));
																let v511 = collider_bvh_[v503 + 2u];
																let v512 = collider_bvh_[v503 + 3u];
																let v513 = (v512.w | (v511.w << 3u));
																let v514 = max(max((bitcast<f32>(v511.x) - v465), ((v465 - bitcast<f32>(v512.x)) + 0f)), 0f);
																let v515 = max(max((bitcast<f32>(v511.y) - v466), ((v466 - bitcast<f32>(v512.y)) + 0f)), 0f);
																let v516 = max(max((bitcast<f32>(v511.z) - v467), ((v467 - bitcast<f32>(v512.z)) + 0f)), 0f);
																let v517 = (((v514 * v514) + (v515 * v515)) + (v516 * v516));
																let v518 = (v510 <= v517);
																let v519 = select(v510, v517, v518);
																let v520 = select(v513, v506, v518);
																let v521 = select(v517, v510, v518);
																var v522 = v501;
																if (v519 < v473) {
																	stack[v501 * 2u + 64u] = select(v506, v513, v518);
																	stack[v501 * 2u + 65u] = bitcast<u32>(v519);
																	v522 = (v501 + 1u);
																}
																let v523 = (v521 < v473);
																let v524 = (v520 & 7u);
																if (!(v523 & (v524 == 0u))) {
																	v497 = v522;
																	v498 = v523;
																	v499 = v524;
																	v500 = v520;
																	break;
																}
																else {
																	v495 = v522;
																	v496 = v520;
																	continue;
																}
															}
															v491 = v500;
															v492 = v497;
															v493 = v498;
															v494 = v499;
														}
														var v525 = v485;
														if (v493 & (v494 != 0u)) {
															let v526 = v56 + (v491 >> 3u) * 25u;
															var v527 = 0u;
															var v528 = v485;
															var v529 = bool();
															loop {
																let v530 = v527;
																let v531 = v528;
																let v532 = v526 + v530 * 25u;
																let v533 = colliders_[v532 + 19u];
																let v534 = colliders_[v532 + 20u];
																let v535 = (v465 - bitcast<f32>(v533.w));
																let v536 = (v466 - bitcast<f32>(v534.x));
																let v537 = (v467 - bitcast<f32>(v534.y));
																let v538 = colliders_[v532 + 17u];
																let v539 = bitcast<f32>(v538.z);
																let v540 = bitcast<f32>(v538.w);
																let v541 = colliders_[v532 + 18u];
																let v542 = bitcast<f32>(v541.x);
																let v543 = (((v535 * v539) + (v536 * v540)) + (v537 * v542));
																let v544 = bitcast<f32>(v541.y);
																let v545 = bitcast<f32>(v541.z);
																let v546 = bitcast<f32>(v541.w);
																let v547 = (((v535 * v544) + (v536 * v545)) + (v537 * v546));
																let v548 = bitcast<f32>(v533.x);
																let v549 = bitcast<f32>(v533.y);
																let v550 = bitcast<f32>(v533.z);
																let v551 = (((v535 * v548) + (v536 * v549)) + (v537 * v550));
																let v552 = colliders_[v532 + 2u];
																var v553 = f32();
																var v554 = f32();
																var v555 = f32();
																var v556 = f32();
																var v557 = true;
																if (v552.x != 5u) {
																	let v558 = colliders_[v532 + 2u];
																	let v559 = bitcast<f32>(v558.y);
																	let v560 = bitcast<f32>(v558.z);
																	let v561 = bitcast<f32>(v558.w);
																	var v562 = f32();
																	var v563 = f32();
																	var v564 = f32();
																	var v565 = f32();
																	var v566 = false;
																	var v567 = true;
																	if (i32(v552.x) >= i32(2u)) {
																		var v568 = f32();
																		var v569 = f32();
																		var v570 = f32();
																		var v571 = f32();
																		var v572 = false;
																		var v573 = true;
																		if (i32(v552.x) >= i32(3u)) {
																			var v574 = f32();
																			var v575 = f32();
																			var v576 = f32();
																			var v577 = f32();
																			var v578 = true;
																			if (v552.x == 3u) {
																				let v579 = (v547 - min(max(v547, (v559 - v560)), (v560 - v559)));
																				let v580 = sqrt(((v551 * v551) + ((v543 * v543) + (v579 * v579))));
																				let v581 = (v580 > 1e-12f);
																				let v582 = (1f / v580);
																				v574 = select(0f, (v551 * v582), v581);
																				v575 = select(1f, (v579 * v582), v581);
																				v576 = select(0f, (v543 * v582), v581);
																				v577 = (v580 - v559);
																				v578 = false;
																			}
																			v568 = v574;
																			v569 = v575;
																			v570 = v576;
																			v571 = v577;
																			v572 = v578;
																			v573 = false;
																		}
																		var v583 = v568;
																		var v584 = v569;
																		var v585 = v570;
																		var v586 = v571;
																		if v573 {
																			let v587 = sqrt(((v543 * v543) + (v551 * v551)));
																			var v588 = 1f;
																			var v589 = 0f;
																			if (v587 > 1e-12f) {
																				v588 = (v543 / v587);
																				v589 = (v551 / v587);
																			}
																			let v590 = select(1f, (-1f), (v547 < 0f));
																			let v591 = (abs(v587) - v559);
																			let v592 = (abs(v547) - v560);
																			let v593 = max(v591, 0f);
																			let v594 = max(v592, 0f);
																			let v595 = sqrt(((v593 * v593) + (v594 * v594)));
																			var v596 = f32();
																			var v597 = f32();
																			var v598 = f32();
																			var v599 = true;
																			if (!(v595 > 1e-12f)) {
																				var v600 = v590;
																				var v601 = 0f;
																				var v602 = v592;
																				if ((!(v592 >= v591)) | (!(v592 >= (-1e+30f)))) {
																					let v603 = (!(v591 >= (-1e+30f)));
																					v600 = 0f;
																					v601 = select(1f, 0f, v603);
																					v602 = select(v591, (-1e+30f), v603);
																				}
																				v596 = v600;
																				v597 = v601;
																				v598 = v602;
																				v599 = false;
																			}
																			var v604 = v598;
																			var v605 = v597;
																			var v606 = v596;
																			if v599 {
																				let v607 = (1f / v595);
																				v604 = v595;
																				v605 = (v593 * v607);
																				v606 = ((v590 * v594) * v607);
																			}
																			v583 = ((v589 * v605) + 0f);
																			v584 = ((v605 * 0f) + v606);
																			v585 = ((v588 * v605) + 0f);
																			v586 = v604;
																		}
																		v562 = v583;
																		v563 = v584;
																		v564 = v585;
																		v565 = v586;
																		v566 = v572;
																		v567 = false;
																	}
																	var v608 = v562;
																	var v609 = v563;
																	var v610 = v564;
																	var v611 = v565;
																	var v612 = false;
																	var v613 = v566;
																	if v567 {
																		var v614 = f32();
																		var v615 = f32();
																		var v616 = f32();
																		var v617 = f32();
																		var v618 = true;
																		if (i32(v552.x) >= i32(1u)) {
																			let v619 = select(1f, (-1f), (v543 < 0f));
																			let v620 = select(1f, (-1f), (v547 < 0f));
																			let v621 = select(1f, (-1f), (v551 < 0f));
																			let v622 = (abs(v543) - v559);
																			let v623 = (abs(v547) - v560);
																			let v624 = (abs(v551) - v561);
																			let v625 = max(v622, 0f);
																			let v626 = max(v623, 0f);
																			let v627 = max(v624, 0f);
																			let v628 = sqrt((((v625 * v625) + (v626 * v626)) + (v627 * v627)));
																			var v629 = f32();
																			var v630 = f32();
																			var v631 = f32();
																			var v632 = f32();
																			var v633 = true;
																			if (!(v628 > 1e-12f)) {
																				var v634 = 0f;
																				var v635 = v620;
																				var v636 = 0f;
																				var v637 = v623;
																				if select((!(v623 >= v624)), true, (!(v623 >= v622))) {
																					let v638 = (!(v622 >= v624));
																					v634 = select(0f, v621, v638);
																					v635 = 0f;
																					v636 = select(v619, 0f, v638);
																					v637 = select(v622, v624, v638);
																				}
																				v629 = v634;
																				v630 = v635;
																				v631 = v636;
																				v632 = v637;
																				v633 = false;
																			}
																			var v639 = v629;
																			var v640 = v630;
																			var v641 = v631;
																			var v642 = v632;
																			if v633 {
																				let v643 = (1f / v628);
																				v639 = ((v621 * v627) * v643);
																				v640 = ((v620 * v626) * v643);
																				v641 = ((v619 * v625) * v643);
																				v642 = v628;
																			}
																			v614 = v639;
																			v615 = v640;
																			v616 = v641;
																			v617 = v642;
																			v618 = false;
																		}
																		var v644 = false;
																		var v645 = v566;
																		if v618 {
																			v644 = true;
																			v645 = (v552.x != 0u);
																		}
																		v608 = v614;
																		v609 = v615;
																		v610 = v616;
																		v611 = v617;
																		v612 = v644;
																		v613 = v645;
																	}
																	var v646 = v608;
																	var v647 = v609;
																	var v648 = v610;
																	var v649 = v611;
																	var v650 = v612;
																	if v613 {
																		v646 = v561;
																		v647 = v560;
																		v648 = v559;
																		v649 = (((v543 * v559) + (v547 * v560)) + (v551 * v561));
																		v650 = false;
																	}
																	var v651 = v646;
																	var v652 = v647;
																	var v653 = v648;
																	var v654 = v649;
																	if v650 {
																		let v655 = sqrt((((v543 * v543) + (v547 * v547)) + (v551 * v551)));
																		let v656 = (v655 > 1e-12f);
																		let v657 = (1f / v655);
																		v651 = select(0f, (v551 * v657), v656);
																		v652 = select(1f, (v547 * v657), v656);
																		v653 = select(0f, (v543 * v657), v656);
																		v654 = (v655 - v559);
																	}
																	v553 = v651;
																	v554 = v652;
																	v555 = v653;
																	v556 = v654;
																	v557 = false;
																}
																var v658 = v553;
																var v659 = v554;
																var v660 = v555;
																var v661 = v556;
																if v557 {
																	let v662 = colliders_[v532 + 3u];
																	let v663 = bitcast<f32>(v662.x);
																	let v664 = bitcast<f32>(v662.y);
																	let v665 = bitcast<f32>(v662.z);
																	let v666 = bitcast<f32>(v662.w);
																	let v667 = colliders_[v532 + 4u];
																	let v668 = bitcast<f32>(v667.x);
																	let v669 = bitcast<f32>(v667.y);
																	let v670 = bitcast<f32>(v667.z);
																	let v671 = bitcast<f32>(v667.w);
																	let v672 = colliders_[v532 + 5u];
																	let v673 = bitcast<f32>(v672.x);
																	let v674 = colliders_[v532 + 7u];
																	let v675 = bitcast<f32>(v674.z);
																	let v676 = bitcast<f32>(v674.w);
																	let v677 = colliders_[v532 + 8u];
																	let v678 = bitcast<f32>(v677.x);
																	let v679 = colliders_[v532 + 6u];
																	let v680 = ((v551 * bitcast<f32>(v679.w)) + ((v547 * bitcast<f32>(v679.x)) + (v543 * bitcast<f32>(v672.y))));
																	let v681 = ((v551 * bitcast<f32>(v674.x)) + ((v547 * bitcast<f32>(v679.y)) + (v543 * bitcast<f32>(v672.z))));
																	let v682 = ((v551 * bitcast<f32>(v674.y)) + ((v547 * bitcast<f32>(v679.z)) + (v543 * bitcast<f32>(v672.w))));
																	let v683 = colliders_[v532];
																	let v684 = pool_[v683.x];
																	let v685 = pool_[v683.x + 1u];
																	let v686 = (v675 * max(max((bitcast<f32>(v684.x) - v680), ((v680 - bitcast<f32>(v685.x)) + 0f)), 0f));
																	let v687 = (v676 * max(max((bitcast<f32>(v684.y) - v681), ((v681 - bitcast<f32>(v685.y)) + 0f)), 0f));
																	let v688 = (v678 * max(max((bitcast<f32>(v684.z) - v682), ((v682 - bitcast<f32>(v685.z)) + 0f)), 0f));
																	var v689 = false;
																	var v690 = 0f;
																	var v691 = 0f;
																	var v692 = 0f;
																	var v693 = v473;
																	var v694 = false;
																	var v695 = (((v686 * v686) + (v687 * v687)) + (v688 * v688));
																	var v696 = (v685.w | (v684.w << 3u));
																	var v697 = 3e+38f;
																	var v698 = 0u;
																	var v699 = bool();
																	var v700 = f32();
																	var v701 = f32();
																	var v702 = f32();
																	var v703 = f32();
																	var v704 = bool();
																	var v705 = f32();
																	loop {
																		let v706 = v689;
																		let v707 = v690;
																		let v708 = v691;
																		let v709 = v692;
																		let v710 = v693;
																		let v711 = v694;
																		let v712 = v695;
																		let v713 = v696;
																		let v714 = v697;
																		let v715 = v698;
																		let v716 = (v712 < v710);
																		let v717 = (v713 & 7u);
																		var v718 = v712;
																		var v719 = v713;
																		var v720 = v714;
																		var v721 = v715;
																		var v722 = v716;
																		var v723 = v717;
																		if (v716 & (v717 == 0u)) {
																			var v724 = v715;
																			var v725 = v714;
																			var v726 = v713;
																			var v727 = f32();
																			var v728 = u32();
																			var v729 = bool();
																			var v730 = u32();
																			var v731 = u32();
																			var v732 = f32();
																			loop {
																				let v733 = v724;
																				let v734 = v725;
																				let v735 = v726;
																				let v736 = v683.x + (v735 >> 3u) * 2u;
																				let v737 = pool_[v736];
																				let v738 = pool_[v736 + 1u];
																				let v739 = (v738.w | (v737.w << 3u));
																				let v740 = (v675 * max(max((bitcast<f32>(v737.x) - v680), ((v680 - bitcast<f32>(v738.x)) + 0f)), 0f));
																				let v741 = (v676 * max(max((bitcast<f32>(v737.y) - v681), ((v681 - bitcast<f32>(v738.y)) + 0f)), 0f));
																				let v742 = (v678 * max(max((bitcast<f32>(v737.z) - v682), ((v682 - bitcast<f32>(v738.z)) + 0f)), 0f));
																				let v743 = (((v740 * v740) + (v741 * v741)) + (v742 * v742));
																				let v744 = pool_[v736 + 2u];
																				let v745 = pool_[v736 + 3u];
																				let v746 = (v745.w | (v744.w << 3u));
																				let v747 = (v675 * max(max((bitcast<f32>(v744.x) - v680), ((v680 - bitcast<f32>(v745.x)) + 0f)), 0f));
																				let v748 = (v676 * max(max((bitcast<f32>(v744.y) - v681), ((v681 - bitcast<f32>(v745.y)) + 0f)), 0f));
																				let v749 = (v678 * max(max((bitcast<f32>(v744.z) - v682), ((v682 - bitcast<f32>(v745.z)) + 0f)), 0f));
																				let v750 = (((v747 * v747) + (v748 * v748)) + (v749 * v749));
																				let v751 = (v743 <= v750);
																				let v752 = select(v743, v750, v751);
																				let v753 = select(v746, v739, v751);
																				let v754 = select(v750, v743, v751);
																				var v755 = f32();
																				var v756 = true;
																				if (!(v752 < v710)) {
																					v755 = min(v752, v734);
																					v756 = false;
																				}
																				var v757 = v755;
																				var v758 = v733;
																				if v756 {
																					stack[v733 * 2u] = select(v739, v746, v751);
																					stack[v733 * 2u + 1u] = bitcast<u32>(v752);
																					v757 = v734;
																					v758 = (v733 + 1u);
																				}
																				let v759 = (v754 < v710);
																				let v760 = (v753 & 7u);
																				if (!(v759 & (v760 == 0u))) {
																					v727 = v757;
																					v728 = v758;
																					v729 = v759;
																					v730 = v760;
																					v731 = v753;
																					v732 = v754;
																					break;
																				}
																				else {
																					v724 = v758;
																					v725 = v757;
																					v726 = v753;
																					continue;
																				}
																			}
																			v718 = v732;
																			v719 = v731;
																			v720 = v727;
																			v721 = v728;
																			v722 = v729;
																			v723 = v730;
																		}
																		var v761 = f32();
																		var v762 = true;
																		if (!v722) {
																			v761 = min(v718, v720);
																			v762 = false;
																		}
																		var v763 = v706;
																		var v764 = v707;
																		var v765 = v708;
																		var v766 = v709;
																		var v767 = v710;
																		var v768 = v711;
																		var v769 = v761;
																		if v762 {
																			var v770 = v711;
																			var v771 = v710;
																			var v772 = v709;
																			var v773 = v708;
																			var v774 = v707;
																			var v775 = v706;
																			if (v723 != 0u) {
																				let v776 = (v719 >> 3u);
																				let v777 = colliders_[v532];
																				var v778 = 0u;
																				var v779 = v710;
																				var v780 = v709;
																				var v781 = v708;
																				var v782 = v707;
																				var v783 = v706;
																				var v784 = bool();
																				var v785 = f32();
																				var v786 = f32();
																				var v787 = f32();
																				var v788 = f32();
																				loop {
																					let v789 = v778;
																					let v790 = v779;
																					let v791 = v780;
																					let v792 = v781;
																					let v793 = v782;
																					let v794 = v783;
																					let v795 = v777.z + u32(i32(((v789 + v776) * 48u)) >> 4u);
																					let v796 = pool_[v795];
																					let v797 = (bitcast<f32>(v796.x) - v680);
																					let v798 = (bitcast<f32>(v796.y) - v681);
																					let v799 = (bitcast<f32>(v796.z) - v682);
																					let v800 = pool_[v795 + 1u];
																					let v801 = (bitcast<f32>(v800.x) - v680);
																					let v802 = (bitcast<f32>(v800.y) - v681);
																					let v803 = (bitcast<f32>(v800.z) - v682);
																					let v804 = pool_[v795 + 2u];
																					let v805 = (bitcast<f32>(v804.x) - v680);
																					let v806 = (bitcast<f32>(v804.y) - v681);
																					let v807 = (bitcast<f32>(v804.z) - v682);
																					let v808 = (v675 * max(max(min(min(v797, v801), v805), (0f - max(max(v797, v801), v805))), 0f));
																					let v809 = (v676 * max(max(min(min(v798, v802), v806), (0f - max(max(v798, v802), v806))), 0f));
																					let v810 = (v678 * max(max(min(min(v799, v803), v807), (0f - max(max(v799, v803), v807))), 0f));
																					var v811 = v794;
																					var v812 = v793;
																					var v813 = v792;
																					var v814 = v791;
																					var v815 = v790;
																					if (!((((v808 * v808) + (v809 * v809)) + (v810 * v810)) >= v790)) {
																						let v816 = (((v663 * v797) + (v666 * v798)) + (v670 * v799));
																						let v817 = (((v664 * v797) + (v668 * v798)) + (v671 * v799));
																						let v818 = (((v665 * v797) + (v669 * v798)) + (v673 * v799));
																						let v819 = (((v663 * v801) + (v666 * v802)) + (v670 * v803));
																						let v820 = (((v664 * v801) + (v668 * v802)) + (v671 * v803));
																						let v821 = (((v665 * v801) + (v669 * v802)) + (v673 * v803));
																						let v822 = (((v663 * v805) + (v666 * v806)) + (v670 * v807));
																						let v823 = (((v664 * v805) + (v668 * v806)) + (v671 * v807));
																						let v824 = (((v665 * v805) + (v669 * v806)) + (v673 * v807));
																						let v825 = (v819 - v816);
																						let v826 = (v820 - v817);
																						let v827 = (v821 - v818);
																						let v828 = (v822 - v819);
																						let v829 = (v823 - v820);
																						let v830 = (v824 - v821);
																						let v831 = (v816 - v822);
																						let v832 = (v817 - v823);
																						let v833 = (v818 - v824);
																						let v834 = ((v826 * v830) - (v827 * v829));
																						let v835 = ((v827 * v828) - (v825 * v830));
																						let v836 = ((v825 * v829) - (v826 * v828));
																						let v837 = inverseSqrt((((v836 * v836) + ((v834 * v834) + (v835 * v835))) + 1e-30f));
																						let v838 = (v834 * v837);
																						let v839 = (v835 * v837);
																						let v840 = (v836 * v837);
																						let v841 = ((v818 * v840) + ((v816 * v838) + (v817 * v839)));
																						let v842 = (-v841);
																						var v843 = v790;
																						var v844 = v791;
																						var v845 = v792;
																						var v846 = v793;
																						var v847 = v794;
																						if (!((v841 * v841) >= v790)) {
																							let v848 = ((((((v816 * v826) - (v817 * v825)) * v840) + ((((v817 * v827) - (v818 * v826)) * v838) + (((v818 * v825) - (v816 * v827)) * v839))) > 0f) & (((((v819 * v829) - (v820 * v828)) * v840) + ((((v820 * v830) - (v821 * v829)) * v838) + (((v821 * v828) - (v819 * v830)) * v839))) > 0f));
																							var v849 = f32();
																							var v850 = f32();
																							var v851 = f32();
																							var v852 = false;
																							var v853 = true;
																							if (!((((((v822 * v832) - (v823 * v831)) * v840) + ((((v823 * v833) - (v824 * v832)) * v838) + (((v824 * v831) - (v822 * v833)) * v839))) > 0f) & v848)) {
																								let v854 = min(max(((-((v818 * v827) + ((v816 * v825) + (v817 * v826)))) / ((v827 * v827) + ((v825 * v825) + (v826 * v826)))), 0f), 1f);
																								let v855 = (v816 + (v825 * v854));
																								let v856 = (v817 + (v826 * v854));
																								let v857 = (v818 + (v827 * v854));
																								let v858 = min(max(((-((v821 * v830) + ((v819 * v828) + (v820 * v829)))) / ((v830 * v830) + ((v828 * v828) + (v829 * v829)))), 0f), 1f);
																								let v859 = (v819 + (v828 * v858));
																								let v860 = (v820 + (v829 * v858));
																								let v861 = (v821 + (v830 * v858));
																								let v862 = (((v857 * v857) + ((v855 * v855) + (v856 * v856))) < ((v861 * v861) + ((v859 * v859) + (v860 * v860))));
																								let v863 = select(v859, v855, v862);
																								let v864 = select(v860, v856, v862);
																								let v865 = select(v861, v857, v862);
																								let v866 = min(max(((-((v824 * v833) + ((v822 * v831) + (v823 * v832)))) / ((v833 * v833) + ((v831 * v831) + (v832 * v832)))), 0f), 1f);
																								let v867 = (v822 + (v831 * v866));
																								let v868 = (v823 + (v832 * v866));
																								let v869 = (v824 + (v833 * v866));
																								let v870 = (((v865 * v865) + ((v863 * v863) + (v864 * v864))) < ((v869 * v869) + ((v867 * v867) + (v868 * v868))));
																								let v871 = select(v867, v863, v870);
																								let v872 = select(v868, v864, v870);
																								let v873 = select(v869, v865, v870);
																								v849 = (-v873);
																								v850 = (-v872);
																								v851 = (-v871);
																								v852 = (((v873 * v873) + ((v871 * v871) + (v872 * v872))) < v790);
																								v853 = false;
																							}
																							var v874 = v849;
																							var v875 = v850;
																							var v876 = v851;
																							var v877 = v852;
																							if v853 {
																								v874 = (v840 * v842);
																								v875 = (v839 * v842);
																								v876 = (v838 * v842);
																								v877 = true;
																							}
																							var v878 = v790;
																							var v879 = v791;
																							var v880 = v792;
																							var v881 = v793;
																							var v882 = v794;
																							if v877 {
																								let v883 = (((v876 * v876) + (v875 * v875)) + (v874 * v874));
																								let v884 = (v883 > 1e-24f);
																								v878 = v883;
																								v879 = select(v838, v876, v884);
																								v880 = select(v839, v875, v884);
																								v881 = select(v840, v874, v884);
																								v882 = true;
																							}
																							v843 = v878;
																							v844 = v879;
																							v845 = v880;
																							v846 = v881;
																							v847 = v882;
																						}
																						v811 = v847;
																						v812 = v846;
																						v813 = v845;
																						v814 = v844;
																						v815 = v843;
																					}
																					let v885 = (v789 + 1u);
																					if (v885 == v723) {
																						v784 = v811;
																						v785 = v812;
																						v786 = v813;
																						v787 = v814;
																						v788 = v815;
																						break;
																					}
																					else {
																						v778 = v885;
																						v779 = v815;
																						v780 = v814;
																						v781 = v813;
																						v782 = v812;
																						v783 = v811;
																						continue;
																					}
																				}
																				v770 = true;
																				v771 = v788;
																				v772 = v787;
																				v773 = v786;
																				v774 = v785;
																				v775 = v784;
																			}
																			v763 = v775;
																			v764 = v774;
																			v765 = v773;
																			v766 = v772;
																			v767 = v771;
																			v768 = v770;
																			v769 = v720;
																		}
																		var v886 = u32();
																		var v887 = u32();
																		var v888 = f32();
																		var v889 = true;
																		if (v721 != 0u) {
																			let v890 = (v721 + 4294967295u);
																			let v891 = stack[v890 * 2u];
																			let v892 = stack[v890 * 2u + 1u];
																			v886 = v890;
																			v887 = v891;
																			v888 = bitcast<f32>(v892);
																			v889 = false;
																		}
																		if v889 {
																			v699 = v763;
																			v700 = v764;
																			v701 = v765;
																			v702 = v766;
																			v703 = v767;
																			v704 = v768;
																			v705 = v769;
																			break;
																		}
																		else {
																			v689 = v763;
																			v690 = v764;
																			v691 = v765;
																			v692 = v766;
																			v693 = v767;
																			v694 = v768;
																			v695 = v888;
																			v696 = v887;
																			v697 = v769;
																			v698 = v886;
																			continue;
																		}
																	}
																	let v893 = inverseSqrt((((v700 * v700) + ((v701 * v701) + (v702 * v702))) + 1e-30f));
																	v658 = (v700 * v893);
																	v659 = (v701 * v893);
																	v660 = (v702 * v893);
																	v661 = select(select(max(sqrt(v705), v468), v468, v704), sqrt(v703), v699);
																}
																var v894 = v531;
																if (v661 < v468) {
																	let v895 = ((v463 * (((v542 * v660) + (v546 * v659)) + (v550 * v658))) + ((v461 * (((v539 * v660) + (v544 * v659)) + (v548 * v658))) + (v462 * (((v540 * v660) + (v545 * v659)) + (v549 * v658)))));
																	v894 = (v531 | ((v661 + v895) < v57));
																}
																let v896 = (v530 + 1u);
																if (v896 == v494) {
																	v529 = v894;
																	break;
																}
																else {
																	v527 = v896;
																	v528 = v894;
																	continue;
																}
															}
															v525 = v529;
														}
														var v897 = u32();
														var v898 = u32();
														var v899 = f32();
														var v900 = true;
														if (v492 != 0u) {
															let v901 = (v492 + 4294967295u);
															let v902 = stack[v901 * 2u + 64u];
															let v903 = stack[v901 * 2u + 65u];
															v897 = v901;
															v898 = v902;
															v899 = bitcast<f32>(v903);
															v900 = false;
														}
														if v900 {
															v484 = v525;
															break;
														}
														else {
															v480 = v525;
															v481 = v899;
															v482 = v898;
															v483 = v897;
															continue;
														}
													}
													v474 = v484;
												}
												v469 = v474;
											}
											v464 = v469;
										}
										var v904 = v108;
										var v905 = 1u;
										var v906 = false;
										var v907 = v108;
										if v464 {
											var v908 = 5u;
											var v909 = false;
											var v910 = v108;
											if (!select((v108 == 1f), true, ((v223 - v41) > v110))) {
												v908 = 0u;
												v909 = true;
												v910 = min((v108 + (max((v223 - v58), v58) / v99)), 1f);
											}
											v904 = v107;
											v905 = v908;
											v906 = v909;
											v907 = v910;
										}
										v456 = v907;
										v457 = v906;
										v458 = v905;
										v459 = v904;
									}
									var v911 = u32();
									var v912 = v458;
									var v913 = true;
									if v457 {
										let v914 = (v109 + 1u);
										v911 = v914;
										v912 = 5u;
										v913 = (v914 == 48u);
									}
									if v913 {
										v105 = v912;
										v106 = v459;
										break;
									}
									else {
										v102 = v459;
										v103 = v456;
										v104 = v911;
										continue;
									}
								}
								var v915 = v106;
								var v916 = v105;
								if (v105 == 5u) {
									var v917 = bool();
									var v918 = true;
									if v101 {
										let v919 = drains_[v64 + 2u];
										let v920 = bitcast<f32>(v919.y);
										let v921 = bitcast<f32>(v919.z);
										let v922 = bitcast<f32>(v919.w);
										var v923 = f32();
										var v924 = false;
										var v925 = true;
										if (i32(v100.x) >= i32(2u)) {
											var v926 = f32();
											var v927 = false;
											var v928 = true;
											if (i32(v100.x) >= i32(3u)) {
												var v929 = f32();
												var v930 = true;
												if (v100.x == 3u) {
													let v931 = (v91 - min(max(v91, (v920 - v921)), (v921 - v920)));
													v929 = (sqrt(((v95 * v95) + ((v87 * v87) + (v931 * v931)))) - v920);
													v930 = false;
												}
												v926 = v929;
												v927 = v930;
												v928 = false;
											}
											var v932 = v926;
											if v928 {
												let v933 = (abs(sqrt(((v87 * v87) + (v95 * v95)))) - v920);
												let v934 = (abs(v91) - v921);
												let v935 = max(v933, 0f);
												let v936 = max(v934, 0f);
												let v937 = sqrt(((v935 * v935) + (v936 * v936)));
												var v938 = v937;
												if (!(v937 > 1e-12f)) {
													v938 = select(v934, select((-1e+30f), v933, (v933 >= (-1e+30f))), ((!(v934 >= v933)) | (!(v934 >= (-1e+30f)))));
												}
												v932 = v938;
											}
											v923 = v932;
											v924 = v927;
											v925 = false;
										}
										var v939 = v923;
										var v940 = false;
										var v941 = v924;
										if v925 {
											var v942 = f32();
											var v943 = true;
											if (i32(v100.x) >= i32(1u)) {
												let v944 = (abs(v87) - v920);
												let v945 = (abs(v91) - v921);
												let v946 = (abs(v95) - v922);
												let v947 = max(v944, 0f);
												let v948 = max(v945, 0f);
												let v949 = max(v946, 0f);
												let v950 = sqrt((((v947 * v947) + (v948 * v948)) + (v949 * v949)));
												var v951 = v950;
												if (!(v950 > 1e-12f)) {
													v951 = select(v945, select(v946, v944, (v944 >= v946)), select((!(v945 >= v946)), true, (!(v945 >= v944))));
												}
												v942 = v951;
												v943 = false;
											}
											var v952 = false;
											var v953 = v924;
											if v943 {
												v952 = true;
												v953 = (v100.x != 0u);
											}
											v939 = v942;
											v940 = v952;
											v941 = v953;
										}
										var v954 = v939;
										var v955 = v940;
										if v941 {
											v954 = (((v87 * v920) + (v91 * v921)) + (v95 * v922));
											v955 = false;
										}
										var v956 = v954;
										if v955 {
											v956 = (sqrt((((v87 * v87) + (v91 * v91)) + (v95 * v95))) - v920);
										}
										v917 = (v956 <= 0f);
										v918 = false;
									}
									var v957 = v917;
									if v918 {
										let v958 = drains_[v64 + 5u];
										let v959 = drains_[v64 + 6u];
										let v960 = drains_[v64 + 7u];
										let v961 = (((v87 * bitcast<f32>(v958.y)) + (v91 * bitcast<f32>(v959.x))) + (v95 * bitcast<f32>(v959.w)));
										let v962 = (((v87 * bitcast<f32>(v958.z)) + (v91 * bitcast<f32>(v959.y))) + (v95 * bitcast<f32>(v960.x)));
										let v963 = (((v87 * bitcast<f32>(v958.w)) + (v91 * bitcast<f32>(v959.z))) + (v95 * bitcast<f32>(v960.y)));
										let v964 = drains_[v64];
										let v965 = pool_[v964.x + 1u];
										let v966 = bitcast<f32>(v965.x);
										let v967 = bitcast<f32>(v965.y);
										let v968 = bitcast<f32>(v965.z);
										let v969 = drains_[v64 + 8u];
										var v970 = false;
										if (v969.y != 0u) {
											let v971 = pool_[v964.x];
											let v972 = (bitcast<f32>(v971.z) - v963);
											let v973 = max(max(v972, (v963 - v968)), 0f);
											let v974 = (bitcast<f32>(v971.y) - v962);
											let v975 = max(max(v974, (v962 - v967)), 0f);
											let v976 = (bitcast<f32>(v971.x) - v961);
											let v977 = max(max(v976, (v961 - v966)), 0f);
											var v978 = false;
											if (!(((v973 * v973) + ((v975 * v975) + (v977 * v977))) > 0f)) {
												let v979 = drains_[v64 + 1u];
												var v980 = bool();
												var v981 = true;
												if (v979.z != 0u) {
													stack[0u] = 0u;
													var v982 = 1u;
													var v983 = 0f;
													var v984 = f32();
													loop {
														let v985 = v982;
														let v986 = v983;
														let v987 = (v985 + 4294967295u);
														let v988 = stack[v987];
														let v989 = v979.z + v988 * 2u;
														let v990 = pool_[v989];
														let v991 = (bitcast<f32>(v990.x) - v961);
														let v992 = (bitcast<f32>(v990.y) - v962);
														let v993 = (bitcast<f32>(v990.z) - v963);
														let v994 = (((v991 * v991) + (v992 * v992)) + (v993 * v993));
														var v995 = u32();
														var v996 = f32();
														var v997 = true;
														if (!(v994 > bitcast<f32>(v990.w))) {
															let v998 = v964.x + v988 * 2u;
															let v999 = pool_[v998];
															let v1000 = pool_[v998 + 1u];
															var v1001 = v987;
															if (v1000.w == 0u) {
																stack[v987] = v999.w;
																stack[v985] = (v999.w + 1u);
																v1001 = (v985 + 1u);
															}
															let v1002 = (v999.w * 3u);
															let v1003 = ((v1000.w + v999.w) * 3u);
															var v1004 = v986;
															if (v1002 < v1003) {
																let v1005 = drains_[v64];
																var v1006 = v986;
																var v1007 = v1002;
																var v1008 = f32();
																loop {
																	let v1009 = v1006;
																	let v1010 = v1007;
																	let v1011 = v1005.z + v1010;
																	let v1012 = pool_[v1011];
																	let v1013 = (bitcast<f32>(v1012.x) - v961);
																	let v1014 = (bitcast<f32>(v1012.y) - v962);
																	let v1015 = (bitcast<f32>(v1012.z) - v963);
																	let v1016 = inverseSqrt(((((v1013 * v1013) + (v1014 * v1014)) + (v1015 * v1015)) + 1e-30f));
																	let v1017 = (v1013 * v1016);
																	let v1018 = (v1014 * v1016);
																	let v1019 = (v1015 * v1016);
																	let v1020 = pool_[v1011 + 1u];
																	let v1021 = (bitcast<f32>(v1020.x) - v961);
																	let v1022 = (bitcast<f32>(v1020.y) - v962);
																	let v1023 = (bitcast<f32>(v1020.z) - v963);
																	let v1024 = inverseSqrt(((((v1021 * v1021) + (v1022 * v1022)) + (v1023 * v1023)) + 1e-30f));
																	let v1025 = (v1021 * v1024);
																	let v1026 = (v1022 * v1024);
																	let v1027 = (v1023 * v1024);
																	let v1028 = pool_[v1011 + 2u];
																	let v1029 = (bitcast<f32>(v1028.x) - v961);
																	let v1030 = (bitcast<f32>(v1028.y) - v962);
																	let v1031 = (bitcast<f32>(v1028.z) - v963);
																	let v1032 = inverseSqrt(((((v1029 * v1029) + (v1030 * v1030)) + (v1031 * v1031)) + 1e-30f));
																	let v1033 = (v1029 * v1032);
																	let v1034 = (v1030 * v1032);
																	let v1035 = (v1031 * v1032);
																	let v1036 = ((v1019 * ((v1025 * v1034) - (v1026 * v1033))) + ((v1017 * ((v1026 * v1035) - (v1027 * v1034))) + (v1018 * ((v1027 * v1033) - (v1025 * v1035)))));
																	let v1037 = (((v1019 * v1035) + ((v1017 * v1033) + (v1018 * v1034))) + ((((v1019 * v1027) + ((v1017 * v1025) + (v1018 * v1026))) + 1f) + ((v1027 * v1035) + ((v1025 * v1033) + (v1026 * v1034)))));
																	var v1038 = 0f;
																	if (!((v1036 == 0f) & (v1037 >= 0f))) {
																		v1038 = (atan2(v1036, v1037) * 2f);
																	}
																	let v1039 = (v1009 + v1038);
																	let v1040 = (v1010 + 3u);
																	if (v1040 >= v1003) {
																		v1008 = v1039;
																		break;
																	}
																	else {
																		v1006 = v1039;
																		v1007 = v1040;
																		continue;
																	}
																}
																v1004 = v1008;
															}
															v995 = v1001;
															v996 = v1004;
															v997 = false;
														}
														var v1041 = v996;
														var v1042 = v995;
														if v997 {
															let v1043 = pool_[v989 + 1u];
															let v1044 = inverseSqrt((v994 + 1e-30f));
															v1041 = (v986 + (((bitcast<f32>(v1043.z) * (v993 * v1044)) + ((bitcast<f32>(v1043.x) * (v991 * v1044)) + (bitcast<f32>(v1043.y) * (v992 * v1044)))) / v994));
															v1042 = v987;
														}
														if (v1042 == 0u) {
															v984 = v1041;
															break;
														}
														else {
															v982 = v1042;
															v983 = v1041;
															continue;
														}
													}
													v980 = (((v984 * 0.07957747f) * f32(i32(v969.y))) > 0.5f);
													v981 = false;
												}
												var v1045 = v980;
												if v981 {
													let v1046 = inverseSqrt(1.0927265f);
													let v1047 = (v1046 * 0.1373f);
													let v1048 = (v1046 * 0.2718f);
													let v1049 = (abs(v1048) < 0.7f);
													let v1050 = select(1f, 0f, v1049);
													let v1051 = select(0f, 1f, v1049);
													let v1052 = ((v1046 * v1051) - (v1048 * 0f));
													let v1053 = ((v1048 * v1050) - (v1047 * v1051));
													let v1054 = ((v1047 * 0f) - (v1046 * v1050));
													let v1055 = inverseSqrt((((v1054 * v1054) + ((v1052 * v1052) + (v1053 * v1053))) + 1e-30f));
													let v1056 = (v1055 * v1052);
													let v1057 = (v1055 * v1053);
													let v1058 = (v1055 * v1054);
													let v1059 = ((v1048 * v1057) - (v1046 * v1058));
													let v1060 = ((v1047 * v1058) - (v1048 * v1056));
													let v1061 = ((v1046 * v1056) - (v1047 * v1057));
													let v1062 = pool_[v964.x];
													let v1063 = pool_[v964.x + 1u];
													let v1064 = (v976 * 7.2833214f);
													let v1065 = (v972 * 3.6791756f);
													let v1066 = (v967 - v962);
													let v1067 = ((v966 - v961) * 7.2833214f);
													let v1068 = ((v968 - v963) * 3.6791756f);
													var v1069 = 0u;
													var v1070 = (max(max(min(v1064, v1067), min(v974, v1066)), max(min(v1065, v1068), 0f)) - (min(min(max(v1064, v1067), max(v974, v1066)), max(v1065, v1068)) * 1.0001f));
													var v1071 = ((v1062.w << 3u) | v1063.w);
													var v1072 = 0u;
													var v1073 = u32();
													loop {
														let v1074 = v1069;
														let v1075 = v1070;
														let v1076 = v1071;
														let v1077 = v1072;
														let v1078 = (v1075 < 1e-30f);
														let v1079 = (v1076 & 7u);
														var v1080 = v1076;
														var v1081 = v1077;
														var v1082 = v1078;
														var v1083 = v1079;
														if (v1078 & (v1079 == 0u)) {
															var v1084 = v1077;
															var v1085 = v1076;
															var v1086 = u32();
															var v1087 = bool();
															var v1088 = u32();
															var v1089 = u32();
															loop {
																let v1090 = v1084;
																let v1091 = v1085;
																let v1092 = v964.x + (v1091 >> 3u) * 2u;
																let v1093 = pool_[v1092];
																let v1094 = pool_[v1092 + 1u];
																let v1095 = (v1094.w | (v1093.w << 3u));
																let v1096 = (bitcast<f32>(v1093.y) - v962);
																let v1097 = ((bitcast<f32>(v1093.x) - v961) * 7.2833214f);
																let v1098 = ((bitcast<f32>(v1093.z) - v963) * 3.6791756f);
																let v1099 = (bitcast<f32>(v1094.y) - v962);
																let v1100 = ((bitcast<f32>(v1094.x) - v961) * 7.2833214f);
																let v1101 = ((bitcast<f32>(v1094.z) - v963) * 3.6791756f);
																let v1102 = (max(max(min(v1097, v1100), min(v1096, v1099)), max(min(v1098, v1101), 0f)) - (min(min(max(v1097, v1100), max(v1096, v1099)), max(v1098, v1101)) * 1.0001f));
																let v1103 = pool_[v1092 + 2u];
																let v1104 = pool_[v1092 + 3u];
																let v1105 = (v1104.w | (v1103.w << 3u));
																let v1106 = (bitcast<f32>(v1103.y) - v962);
																let v1107 = ((bitcast<f32>(v1103.x) - v961) * 7.2833214f);
																let v1108 = ((bitcast<f32>(v1103.z) - v963) * 3.6791756f);
																let v1109 = (bitcast<f32>(v1104.y) - v962);
																let v1110 = ((bitcast<f32>(v1104.x) - v961) * 7.2833214f);
																let v1111 = ((bitcast<f32>(v1104.z) - v963) * 3.6791756f);
																let v1112 = (max(max(min(v1107, v1110), min(v1106, v1109)), max(min(v1108, v1111), 0f)) - (min(min(max(v1107, v1110), max(v1106, v1109)), max(v1108, v1111)) * 1.0001f));
																let v1113 = (v1102 <= v1112);
																let v1114 = select(v1102, v1112, v1113);
																let v1115 = select(v1105, v1095, v1113);
																let v1116 = select(v1112, v1102, v1113);
																var v1117 = v1090;
																if (v1114 < 1e-30f) {
																	stack[v1090 * 2u] = select(v1095, v1105, v1113);
																	stack[v1090 * 2u + 1u] = bitcast<u32>(v1114);
																	v1117 = (v1090 + 1u);
																}
																let v1118 = (v1116 < 1e-30f);
																let v1119 = (v1115 & 7u);
																if (!(v1118 & (v1119 == 0u))) {
																	v1086 = v1117;
																	v1087 = v1118;
																	v1088 = v1119;
																	v1089 = v1115;
																	break;
																}
																else {
																	v1084 = v1117;
																	v1085 = v1115;
																	continue;
																}
															}
															v1080 = v1089;
															v1081 = v1086;
															v1082 = v1087;
															v1083 = v1088;
														}
														var v1120 = v1074;
														if (v1082 & (v1083 != 0u)) {
															let v1121 = (v1080 >> 3u);
															let v1122 = drains_[v64];
															var v1123 = 0u;
															var v1124 = v1074;
															var v1125 = u32();
															loop {
																let v1126 = v1123;
																let v1127 = v1124;
																let v1128 = v1122.z + u32(i32(((v1126 + v1121) * 48u)) >> 4u);
																let v1129 = pool_[v1128];
																let v1130 = (bitcast<f32>(v1129.x) - v961);
																let v1131 = (bitcast<f32>(v1129.y) - v962);
																let v1132 = (bitcast<f32>(v1129.z) - v963);
																let v1133 = (((v1056 * v1130) + (v1057 * v1131)) + (v1058 * v1132));
																let v1134 = (((v1047 * v1130) + (v1046 * v1131)) + (v1048 * v1132));
																let v1135 = (((v1059 * v1130) + (v1060 * v1131)) + (v1061 * v1132));
																let v1136 = pool_[v1128 + 1u];
																let v1137 = (bitcast<f32>(v1136.x) - v961);
																let v1138 = (bitcast<f32>(v1136.y) - v962);
																let v1139 = (bitcast<f32>(v1136.z) - v963);
																let v1140 = (((v1056 * v1137) + (v1057 * v1138)) + (v1058 * v1139));
																let v1141 = (((v1047 * v1137) + (v1046 * v1138)) + (v1048 * v1139));
																let v1142 = (((v1059 * v1137) + (v1060 * v1138)) + (v1061 * v1139));
																let v1143 = pool_[v1128 + 2u];
																let v1144 = (bitcast<f32>(v1143.x) - v961);
																let v1145 = (bitcast<f32>(v1143.y) - v962);
																let v1146 = (bitcast<f32>(v1143.z) - v963);
																let v1147 = (((v1056 * v1144) + (v1057 * v1145)) + (v1058 * v1146));
																let v1148 = (((v1047 * v1144) + (v1046 * v1145)) + (v1048 * v1146));
																let v1149 = (((v1059 * v1144) + (v1060 * v1145)) + (v1061 * v1146));
																var v1150 = true;
																if (!(v1133 > v1140)) {
																	v1150 = ((v1133 == v1140) & (v1135 > v1142));
																}
																let v1151 = (v1150 != ((select(v1135, v1142, v1150) * select(v1140, v1133, v1150)) > (select(v1133, v1140, v1150) * select(v1142, v1135, v1150))));
																var v1152 = true;
																if (!(v1140 > v1147)) {
																	v1152 = ((v1140 == v1147) & (v1142 > v1149));
																}
																var v1153 = v1127;
																if (!(v1151 != (v1152 != ((select(v1142, v1149, v1152) * select(v1147, v1140, v1152)) > (select(v1140, v1147, v1152) * select(v1149, v1142, v1152)))))) {
																	var v1154 = true;
																	if (!(v1147 > v1133)) {
																		v1154 = ((v1147 == v1133) & (v1149 > v1135));
																	}
																	var v1155 = v1127;
																	if (!(v1151 != (v1154 != ((select(v1149, v1135, v1154) * select(v1133, v1147, v1154)) > (select(v1147, v1133, v1154) * select(v1135, v1149, v1154)))))) {
																		let v1156 = (v1140 - v1133);
																		let v1157 = (v1141 - v1134);
																		let v1158 = (v1142 - v1135);
																		let v1159 = (v1147 - v1133);
																		let v1160 = (v1148 - v1134);
																		let v1161 = (v1149 - v1135);
																		let v1162 = ((!(((v1135 * ((v1156 * v1160) - (v1157 * v1159))) + ((v1133 * ((v1157 * v1161) - (v1158 * v1160))) + (v1134 * ((v1158 * v1159) - (v1156 * v1161))))) > 0f)) != v1151);
																		v1155 = (select(0u, select(4294967295u, 1u, v1151), v1162) + v1127);
																	}
																	v1153 = v1155;
																}
																let v1163 = (v1126 + 1u);
																if (v1163 == v1083) {
																	v1125 = v1153;
																	break;
																}
																else {
																	v1123 = v1163;
																	v1124 = v1153;
																	continue;
																}
															}
															v1120 = v1125;
														}
														var v1164 = u32();
														var v1165 = u32();
														var v1166 = f32();
														var v1167 = true;
														if (v1081 != 0u) {
															let v1168 = (v1081 + 4294967295u);
															let v1169 = stack[v1168 * 2u];
															let v1170 = stack[v1168 * 2u + 1u];
															v1164 = v1168;
															v1165 = v1169;
															v1166 = bitcast<f32>(v1170);
															v1167 = false;
														}
														if v1167 {
															v1073 = v1120;
															break;
														}
														else {
															v1069 = v1120;
															v1070 = v1166;
															v1071 = v1165;
															v1072 = v1164;
															continue;
														}
													}
													v1045 = (i32((v1073 * v969.y)) > i32(0u));
												}
												v978 = v1045;
											}
											v970 = v978;
										}
										v957 = v970;
									}
									v915 = select(v106, 1f, v957);
									v916 = u32(v957);
								}
								v66 = v915;
								v67 = v916;
							}
							var v1171 = true;
							if (i32(v67) < i32(4u)) {
								v1171 = (v67 == 0u);
							}
							var v1172 = u32();
							var v1173 = v66;
							var v1174 = true;
							if v1171 {
								let v1175 = (v63 + 1u);
								v1172 = v1175;
								v1173 = 3e+38f;
								v1174 = (v1175 == v18);
							}
							if v1174 {
								v61 = v1173;
								break;
							}
							else {
								v59 = v66;
								v60 = v1172;
								continue;
							}
						}
						v21 = u32((v61 > 1f));
					}
					v19 = v21;
				}
				v17 = v19;
			}
			let v1176 = signature_[17u].x;
			let v1177 = v1176 * 4u + v6;
			tally_[v1177] = v17;
		}
	}
}
