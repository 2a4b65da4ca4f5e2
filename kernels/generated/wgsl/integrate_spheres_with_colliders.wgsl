@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(19) var<uniform> materials_: array<vec4u, 80>;
@group(0) @binding(23) var<storage, read> collider_bvh_: array<vec4u>;
@group(0) @binding(25) var<storage, read> colliders_: array<vec4u>;
@group(0) @binding(27) var<storage, read> bodies_: array<vec2u>;
@group(0) @binding(29) var<storage, read_write> impulse_sums_: array<atomic<u32>>;
@group(0) @binding(31) var<storage, read> state_: array<vec4u>;
@group(0) @binding(35) var<storage, read_write> point_: array<vec4u>;
@group(0) @binding(36) var<storage, read_write> motion_: array<vec4u>;
@group(0) @binding(37) var<storage, read_write> cell_: array<u32>;
@group(0) @binding(38) var<storage, read_write> cell_count_: array<atomic<u32>>;
@group(0) @binding(39) var<storage, read_write> arrival_: array<u32>;
@group(0) @binding(40) var<storage, read_write> cell_last_: array<atomic<u32>>;
@group(0) @binding(64) var<storage, read> pool_: array<vec4u>;
fn wide_from_float(x: f32) -> vec2u {
	let size = trunc(abs(x));
	let high = floor(size * 0x1p-32f);
	return negate_if(vec2u(u32(size - high * 0x1p32f), u32(high)), x < 0.0);
}
fn negate_if(x: vec2u, negates: bool) -> vec2u {
	return select(x, wide_add(~x, vec2u(1u, 0u)), negates);
}
fn wide_add(a: vec2u, b: vec2u) -> vec2u {
	return a + b + vec2u(0u, u32(a.x > ~b.x));
}
@compute @workgroup_size(128)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
	let block = group.x + group.y * 32768u;
	var local0: array<u32, 8>;
	var stack: array<u32, 160>;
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
		let v7 = signature_[15u].z;
		let v8 = state_[v7];
		if (v6 < v8.x) {
			let v9 = signature_[17u].z;
			let v10 = v9 + v6;
			let v11 = point_[v10];
			let v12 = bitcast<f32>(v11.x);
			let v13 = bitcast<f32>(v11.y);
			let v14 = bitcast<f32>(v11.z);
			let v15 = signature_[18u].x;
			let v16 = v15 + v6;
			let v17 = motion_[v16];
			let v18 = bitcast<f32>(v17.x);
			let v19 = bitcast<f32>(v17.y);
			let v20 = bitcast<f32>(v17.z);
			let v21 = (v17.w < 3221225472u);
			let v22 = (!v21);
			let v23 = bitcast<f32>(signature_[1u].x);
			let v24 = (bitcast<f32>(signature_[1u].z) * v23);
			let v25 = (bitcast<f32>(signature_[1u].w) * v23);
			let v26 = (bitcast<f32>(signature_[2u].x) * v23);
			let v27 = bitcast<f32>(signature_[17u].x);
			let v28 = (v27 * (select((v18 - v24), v18, v21) + v24));
			let v29 = (v27 * (select((v19 - v25), v19, v21) + v25));
			let v30 = (v27 * (select((v20 - v26), v20, v21) + v26));
			let v31 = (v12 + (v23 * v28));
			let v32 = (v13 + (v23 * v29));
			let v33 = (v14 + (v23 * v30));
			let v34 = bitcast<f32>(signature_[1u].y);
			let v35 = bitcast<f32>(signature_[0u].z);
			let v36 = bitcast<f32>(signature_[7u].z);
			let v37 = (signature_[8u].x != 0u);
			var v38 = v30;
			var v39 = v29;
			var v40 = v28;
			var v41 = v33;
			var v42 = v32;
			var v43 = v31;
			if v37 {
				let v44 = bitcast<f32>(signature_[6u].x);
				let v45 = bitcast<f32>(signature_[6u].y);
				let v46 = bitcast<f32>(signature_[6u].z);
				let v47 = (((v44 * v44) + (v45 * v45)) + (v46 * v46));
				var v48 = f32();
				var v49 = f32();
				var v50 = f32();
				var v51 = f32();
				var v52 = f32();
				var v53 = f32();
				var v54 = f32();
				var v55 = f32();
				var v56 = f32();
				var v57 = true;
				if (!((abs(v34) * v47) < 1e-20f)) {
					let v58 = sqrt(v47);
					let v59 = (v58 * (-v34));
					let v60 = (1f / v58);
					let v61 = (v44 * v60);
					let v62 = (v45 * v60);
					let v63 = (v46 * v60);
					let v64 = (abs(v59) < 0.03f);
					var v65 = f32();
					var v66 = true;
					if (!v64) {
						v65 = sin(v59);
						v66 = false;
					}
					var v67 = v65;
					if v66 {
						v67 = (v59 * (1f - ((v59 * v59) / 6f)));
					}
					let v68 = select((1f - cos(v59)), (v59 * (v67 * 0.5f)), v64);
					let v69 = bitcast<f32>(signature_[2u].y);
					let v70 = bitcast<f32>(signature_[2u].z);
					let v71 = bitcast<f32>(signature_[2u].w);
					let v72 = ((v62 * v71) - (v63 * v70));
					let v73 = ((v63 * v69) - (v61 * v71));
					let v74 = ((v61 * v70) - (v62 * v69));
					let v75 = bitcast<f32>(signature_[3u].x);
					let v76 = bitcast<f32>(signature_[3u].y);
					let v77 = bitcast<f32>(signature_[3u].z);
					let v78 = ((v62 * v77) - (v63 * v76));
					let v79 = ((v63 * v75) - (v61 * v77));
					let v80 = ((v61 * v76) - (v62 * v75));
					let v81 = bitcast<f32>(signature_[3u].w);
					let v82 = bitcast<f32>(signature_[4u].x);
					let v83 = bitcast<f32>(signature_[4u].y);
					let v84 = ((v62 * v83) - (v63 * v82));
					let v85 = ((v63 * v81) - (v61 * v83));
					let v86 = ((v61 * v82) - (v62 * v81));
					v48 = ((v83 + (v67 * v86)) + (v68 * ((v61 * v85) - (v62 * v84))));
					v49 = ((v82 + (v67 * v85)) + (v68 * ((v63 * v84) - (v61 * v86))));
					v50 = ((v81 + (v67 * v84)) + (v68 * ((v62 * v86) - (v63 * v85))));
					v51 = ((v77 + (v67 * v80)) + (v68 * ((v61 * v79) - (v62 * v78))));
					v52 = ((v76 + (v67 * v79)) + (v68 * ((v63 * v78) - (v61 * v80))));
					v53 = ((v75 + (v67 * v78)) + (v68 * ((v62 * v80) - (v63 * v79))));
					v54 = ((v69 + (v67 * v72)) + (v68 * ((v62 * v74) - (v63 * v73))));
					v55 = ((v70 + (v67 * v73)) + (v68 * ((v63 * v72) - (v61 * v74))));
					v56 = ((v71 + (v67 * v74)) + (v68 * ((v61 * v73) - (v62 * v72))));
					v57 = false;
				}
				var v87 = v56;
				var v88 = v55;
				var v89 = v54;
				var v90 = v53;
				var v91 = v52;
				var v92 = v51;
				var v93 = v50;
				var v94 = v49;
				var v95 = v48;
				if v57 {
					v87 = bitcast<f32>(signature_[2u].w);
					v88 = bitcast<f32>(signature_[2u].z);
					v89 = bitcast<f32>(signature_[2u].y);
					v90 = bitcast<f32>(signature_[3u].x);
					v91 = bitcast<f32>(signature_[3u].y);
					v92 = bitcast<f32>(signature_[3u].z);
					v93 = bitcast<f32>(signature_[3u].w);
					v94 = bitcast<f32>(signature_[4u].x);
					v95 = bitcast<f32>(signature_[4u].y);
				}
				let v96 = bitcast<f32>(signature_[5u].y);
				let v97 = bitcast<f32>(signature_[5u].z);
				let v98 = bitcast<f32>(signature_[5u].w);
				let v99 = (bitcast<f32>(signature_[4u].z) - (v34 * v96));
				let v100 = (bitcast<f32>(signature_[4u].w) - (v34 * v97));
				let v101 = (bitcast<f32>(signature_[5u].x) - (v34 * v98));
				let v102 = (v31 - v99);
				let v103 = (v32 - v100);
				let v104 = (v33 - v101);
				let v105 = (((v89 * v102) + (v88 * v103)) + (v87 * v104));
				let v106 = (((v90 * v102) + (v91 * v103)) + (v92 * v104));
				let v107 = (((v93 * v102) + (v94 * v103)) + (v95 * v104));
				let v108 = max((bitcast<f32>(signature_[6u].w) - v35), 0f);
				let v109 = max((bitcast<f32>(signature_[7u].x) - v35), 0f);
				let v110 = max((bitcast<f32>(signature_[7u].y) - v35), 0f);
				let v111 = min(max(v105, (-v108)), v108);
				let v112 = min(max(v106, (-v109)), v109);
				let v113 = min(max(v107, (-v110)), v110);
				let v114 = (v111 == v105);
				let v115 = (v112 == v106);
				let v116 = (v113 == v107);
				var v117 = v30;
				var v118 = v29;
				var v119 = v28;
				var v120 = v33;
				var v121 = v32;
				var v122 = v31;
				if (!((v114 & v115) & v116)) {
					let v123 = ((v93 * v113) + ((v89 * v111) + (v90 * v112)));
					let v124 = ((v94 * v113) + ((v88 * v111) + (v91 * v112)));
					let v125 = ((v95 * v113) + ((v87 * v111) + (v92 * v112)));
					let v126 = (v96 + ((v45 * v125) - (v46 * v124)));
					let v127 = (v97 + ((v46 * v123) - (v44 * v125)));
					let v128 = (v98 + ((v44 * v124) - (v45 * v123)));
					let v129 = (-v36);
					let v130 = (v28 - v126);
					let v131 = (v29 - v127);
					let v132 = (v30 - v128);
					let v133 = (select(v129, 1f, v114) * ((v87 * v132) + ((v89 * v130) + (v88 * v131))));
					let v134 = (select(v129, 1f, v115) * ((v92 * v132) + ((v90 * v130) + (v91 * v131))));
					let v135 = (select(v129, 1f, v116) * ((v95 * v132) + ((v93 * v130) + (v94 * v131))));
					v117 = (v128 + ((v95 * v135) + ((v87 * v133) + (v92 * v134))));
					v118 = (v127 + ((v94 * v135) + ((v88 * v133) + (v91 * v134))));
					v119 = (v126 + ((v93 * v135) + ((v89 * v133) + (v90 * v134))));
					v120 = (v101 + v125);
					v121 = (v100 + v124);
					v122 = (v99 + v123);
				}
				v38 = v117;
				v39 = v118;
				v40 = v119;
				v41 = v120;
				v42 = v121;
				v43 = v122;
			}
			var v136 = (-3e+38f);
			var v137 = 0u;
			if v21 {
				let v138 = (v35 * 2f);
				let v139 = (v138 * v138);
				let v140 = (signature_[13u].x != 0u);
				let v141 = max(max((bitcast<f32>(signature_[10u].x) - v12), ((v12 - bitcast<f32>(signature_[10u].w)) + 0f)), 0f);
				let v142 = max(max((bitcast<f32>(signature_[10u].y) - v13), ((v13 - bitcast<f32>(signature_[11u].x)) + 0f)), 0f);
				let v143 = max(max((bitcast<f32>(signature_[10u].z) - v14), ((v14 - bitcast<f32>(signature_[11u].y)) + 0f)), 0f);
				let v144 = (((v141 * v141) + (v142 * v142)) + (v143 * v143));
				let v145 = (!(v144 >= v139));
				let v146 = sqrt(v144);
				let v147 = signature_[11u].z;
				let v148 = signature_[12u].z;
				var v149 = 0u;
				var v150 = 3e+38f;
				var v151 = 0u;
				var v152 = v138;
				var v153 = 0u;
				var v154 = f32();
				var v155 = u32();
				var v156 = f32();
				var v157 = f32();
				loop {
					let v158 = v149;
					let v159 = v150;
					let v160 = v151;
					let v161 = v152;
					let v162 = v153;
					var v163 = v159;
					var v164 = v160;
					var v165 = v161;
					var v166 = 0u;
					var v167 = 3e+38f;
					if v140 {
						var v168 = v146;
						var v169 = 0u;
						var v170 = v161;
						var v171 = v160;
						var v172 = v159;
						if v145 {
							let v173 = collider_bvh_[v147];
							let v174 = collider_bvh_[v147 + 1u];
							let v175 = max(max((bitcast<f32>(v173.x) - v12), ((v12 - bitcast<f32>(v174.x)) + 0f)), 0f);
							let v176 = max(max((bitcast<f32>(v173.y) - v13), ((v13 - bitcast<f32>(v174.y)) + 0f)), 0f);
							let v177 = max(max((bitcast<f32>(v173.z) - v14), ((v14 - bitcast<f32>(v174.z)) + 0f)), 0f);
							let v178 = (v162 == 0u);
							var v179 = v159;
							var v180 = v160;
							var v181 = v161;
							var v182 = 0u;
							var v183 = (((v175 * v175) + (v176 * v176)) + (v177 * v177));
							var v184 = (v174.w | (v173.w << 3u));
							var v185 = 3e+38f;
							var v186 = 0u;
							var v187 = f32();
							var v188 = u32();
							var v189 = f32();
							var v190 = u32();
							var v191 = f32();
							loop {
								let v192 = v179;
								let v193 = v180;
								let v194 = v181;
								let v195 = v182;
								let v196 = v183;
								let v197 = v184;
								let v198 = v185;
								let v199 = v186;
								let v200 = (v196 < v139);
								let v201 = (v197 & 7u);
								var v202 = v196;
								var v203 = v197;
								var v204 = v198;
								var v205 = v199;
								var v206 = v200;
								var v207 = v201;
								if (v200 & (v201 == 0u)) {
									var v208 = v199;
									var v209 = v198;
									var v210 = v197;
									var v211 = f32();
									var v212 = u32();
									var v213 = bool();
									var v214 = u32();
									var v215 = u32();
									var v216 = f32();
									loop {
										let v217 = v208;
										let v218 = v209;
										let v219 = v210;
										let v220 = v147 + (v219 >> 3u) * 2u;
										let v221 = collider_bvh_[v220];
										let v222 = collider_bvh_[v220 + 1u];
										let v223 = (v222.w | (v221.w << 3u));
										let v224 = max(max((bitcast<f32>(v221.x) - v12), ((v12 - bitcast<f32>(v222.x)) + 0f)), 0f);
										let v225 = max(max((bitcast<f32>(v221.y) - v13), ((v13 - bitcast<f32>(v222.y)) + 0f)), 0f);
										let v226 = max(max((bitcast<f32>(v221.z) - v14), ((v14 - bitcast<f32>(v222.z)) + 0f)), 0f);
										let v227 = (((v224 * v224) + (v225 * v225)) + (v226 * v226));
										let v228 = collider_bvh_[v220 + 2u];
										let v229 = collider_bvh_[v220 + 3u];
										let v230 = (v229.w | (v228.w << 3u));
										let v231 = max(max((bitcast<f32>(v228.x) - v12), ((v12 - bitcast<f32>(v229.x)) + 0f)), 0f);
										let v232 = max(max((bitcast<f32>(v228.y) - v13), ((v13 - bitcast<f32>(v229.y)) + 0f)), 0f);
										let v233 = max(max((bitcast<f32>(v228.z) - v14), ((v14 - bitcast<f32>(v229.z)) + 0f)), 0f);
										let v234 = (((v231 * v231) + (v232 * v232)) + (v233 * v233));
										let v235 = (v227 <= v234);
										let v236 = select(v227, v234, v235);
										let v237 = select(v230, v223, v235);
										let v238 = select(v234, v227, v235);
										var v239 = f32();
										var v240 = true;
										if (!(v236 < v139)) {
											v239 = min(v236, v218);
											v240 = false;
										}
										var v241 = v239;
										var v242 = v217;
										if v240 {
											stack[v217 * 2u] = select(v223, v230, v235);
											stack[v217 * 2u + 1u] = bitcast<u32>(v236);
											v241 = v218;
											v242 = (v217 + 1u);
										}
										let v243 = (v238 < v139);
										let v244 = (v237 & 7u);
										if (!(v243 & (v244 == 0u))) {
											v211 = v241;
											v212 = v242;
											v213 = v243;
											v214 = v244;
											v215 = v237;
											v216 = v238;
											break;
										}
										else {
											v208 = v242;
											v209 = v241;
											v210 = v237;
											continue;
										}
									}
									v202 = v216;
									v203 = v215;
									v204 = v211;
									v205 = v212;
									v206 = v213;
									v207 = v214;
								}
								var v245 = f32();
								var v246 = true;
								if (!v206) {
									v245 = min(v202, v204);
									v246 = false;
								}
								var v247 = v192;
								var v248 = v193;
								var v249 = v194;
								var v250 = v195;
								var v251 = v245;
								if v246 {
									var v252 = v195;
									var v253 = v194;
									var v254 = v193;
									var v255 = v192;
									if (v207 != 0u) {
										let v256 = (v203 >> 3u);
										var v257 = 0u;
										var v258 = v195;
										var v259 = v194;
										var v260 = v193;
										var v261 = v192;
										var v262 = f32();
										var v263 = u32();
										var v264 = f32();
										var v265 = u32();
										loop {
											let v266 = v257;
											let v267 = v258;
											let v268 = v259;
											let v269 = v260;
											let v270 = v261;
											let v271 = (v266 + v256);
											let v272 = v148 + v271 * 25u;
											let v273 = colliders_[v272 + 2u];
											var v274 = f32();
											var v275 = u32();
											var v276 = f32();
											var v277 = true;
											if (v273.x != 5u) {
												var v278 = v268;
												var v279 = v269;
												var v280 = v270;
												if v178 {
													let v281 = colliders_[v272 + 16u];
													let v282 = colliders_[v272 + 17u];
													let v283 = (v12 - bitcast<f32>(v281.w));
													let v284 = (v13 - bitcast<f32>(v282.x));
													let v285 = (v14 - bitcast<f32>(v282.y));
													let v286 = colliders_[v272 + 14u];
													let v287 = bitcast<f32>(v286.z);
													let v288 = bitcast<f32>(v286.w);
													let v289 = colliders_[v272 + 15u];
													let v290 = bitcast<f32>(v289.x);
													let v291 = (((v283 * v287) + (v284 * v288)) + (v285 * v290));
													let v292 = bitcast<f32>(v289.y);
													let v293 = bitcast<f32>(v289.z);
													let v294 = bitcast<f32>(v289.w);
													let v295 = (((v283 * v292) + (v284 * v293)) + (v285 * v294));
													let v296 = bitcast<f32>(v281.x);
													let v297 = bitcast<f32>(v281.y);
													let v298 = bitcast<f32>(v281.z);
													let v299 = (((v283 * v296) + (v284 * v297)) + (v285 * v298));
													let v300 = colliders_[v272 + 2u];
													let v301 = bitcast<f32>(v300.y);
													let v302 = bitcast<f32>(v300.z);
													let v303 = bitcast<f32>(v300.w);
													var v304 = f32();
													var v305 = f32();
													var v306 = f32();
													var v307 = f32();
													var v308 = false;
													var v309 = true;
													if (i32(v273.x) >= i32(2u)) {
														var v310 = f32();
														var v311 = f32();
														var v312 = f32();
														var v313 = f32();
														var v314 = false;
														var v315 = true;
														if (i32(v273.x) >= i32(3u)) {
															var v316 = f32();
															var v317 = f32();
															var v318 = f32();
															var v319 = f32();
															var v320 = true;
															if (v273.x == 3u) {
																let v321 = (v295 - min(max(v295, (v301 - v302)), (v302 - v301)));
																let v322 = sqrt(((v299 * v299) + ((v291 * v291) + (v321 * v321))));
																let v323 = (v322 > 1e-12f);
																let v324 = (1f / v322);
																v316 = select(0f, (v299 * v324), v323);
																v317 = select(1f, (v321 * v324), v323);
																v318 = select(0f, (v291 * v324), v323);
																v319 = (v322 - v301);
																v320 = false;
															}
															v310 = v316;
															v311 = v317;
															v312 = v318;
															v313 = v319;
															v314 = v320;
															v315 = false;
														}
														var v325 = v310;
														var v326 = v311;
														var v327 = v312;
														var v328 = v313;
														if v315 {
															let v329 = sqrt(((v291 * v291) + (v299 * v299)));
															var v330 = 1f;
															var v331 = 0f;
															if (v329 > 1e-12f) {
																v330 = (v291 / v329);
																v331 = (v299 / v329);
															}
															let v332 = select(1f, (-1f), (v295 < 0f));
															let v333 = (abs(v329) - v301);
															let v334 = (abs(v295) - v302);
															let v335 = max(v333, 0f);
															let v336 = max(v334, 0f);
															let v337 = sqrt(((v336 * v336) + (v335 * v335)));
															var v338 = f32();
															var v339 = f32();
															var v340 = f32();
															var v341 = true;
															if (!(v337 > 1e-12f)) {
																var v342 = v332;
																var v343 = 0f;
																var v344 = v334;
																if ((!(v334 >= (-1e+30f))) | (!(v334 >= v333))) {
																	let v345 = (!(v333 >= (-1e+30f)));
																	v342 = 0f;
																	v343 = select(1f, 0f, v345);
																	v344 = select(v333, (-1e+30f), v345);
																}
																v338 = v342;
																v339 = v343;
																v340 = v344;
																v341 = false;
															}
															var v346 = v340;
															var v347 = v339;
															var v348 = v338;
															if v341 {
																let v349 = (1f / v337);
																v346 = v337;
																v347 = (v335 * v349);
																v348 = ((v332 * v336) * v349);
															}
															v325 = ((v331 * v347) + 0f);
															v326 = ((v347 * 0f) + v348);
															v327 = ((v330 * v347) + 0f);
															v328 = v346;
														}
														v304 = v325;
														v305 = v326;
														v306 = v327;
														v307 = v328;
														v308 = v314;
														v309 = false;
													}
													var v350 = v304;
													var v351 = v305;
													var v352 = v306;
													var v353 = v307;
													var v354 = false;
													var v355 = v308;
													if v309 {
														var v356 = f32();
														var v357 = f32();
														var v358 = f32();
														var v359 = f32();
														var v360 = true;
														if (i32(v273.x) >= i32(1u)) {
															let v361 = select(1f, (-1f), (v291 < 0f));
															let v362 = select(1f, (-1f), (v295 < 0f));
															let v363 = select(1f, (-1f), (v299 < 0f));
															let v364 = (abs(v291) - v301);
															let v365 = (abs(v295) - v302);
															let v366 = (abs(v299) - v303);
															let v367 = max(v364, 0f);
															let v368 = max(v365, 0f);
															let v369 = max(v366, 0f);
															let v370 = sqrt((((v367 * v367) + (v368 * v368)) + (v369 * v369)));
															var v371 = f32();
															var v372 = f32();
															var v373 = f32();
															var v374 = f32();
															var v375 = true;
															if (!(v370 > 1e-12f)) {
																var v376 = 0f;
																var v377 = v362;
																var v378 = 0f;
																var v379 = v365;
																if select((!(v365 >= v366)), true, (!(v365 >= v364))) {
																	let v380 = (!(v364 >= v366));
																	v376 = select(0f, v363, v380);
																	v377 = 0f;
																	v378 = select(v361, 0f, v380);
																	v379 = select(v364, v366, v380);
																}
																v371 = v376;
																v372 = v377;
																v373 = v378;
																v374 = v379;
																v375 = false;
															}
															var v381 = v371;
															var v382 = v372;
															var v383 = v373;
															var v384 = v374;
															if v375 {
																let v385 = (1f / v370);
																v381 = ((v363 * v369) * v385);
																v382 = ((v362 * v368) * v385);
																v383 = ((v361 * v367) * v385);
																v384 = v370;
															}
															v356 = v381;
															v357 = v382;
															v358 = v383;
															v359 = v384;
															v360 = false;
														}
														var v386 = false;
														var v387 = v308;
														if v360 {
															v386 = true;
															v387 = (v273.x != 0u);
														}
														v350 = v356;
														v351 = v357;
														v352 = v358;
														v353 = v359;
														v354 = v386;
														v355 = v387;
													}
													var v388 = v350;
													var v389 = v351;
													var v390 = v352;
													var v391 = v353;
													var v392 = v354;
													if v355 {
														v388 = v303;
														v389 = v302;
														v390 = v301;
														v391 = (((v291 * v301) + (v295 * v302)) + (v299 * v303));
														v392 = false;
													}
													var v393 = v391;
													var v394 = v390;
													var v395 = v389;
													var v396 = v388;
													if v392 {
														let v397 = sqrt((((v291 * v291) + (v295 * v295)) + (v299 * v299)));
														let v398 = (v397 > 1e-12f);
														let v399 = (1f / v397);
														v393 = (v397 - v301);
														v394 = select(0f, (v291 * v399), v398);
														v395 = select(1f, (v295 * v399), v398);
														v396 = select(0f, (v299 * v399), v398);
													}
													var v400 = v269;
													if (v393 < v138) {
														let v401 = (((v287 * v394) + (v292 * v395)) + (v296 * v396));
														let v402 = (((v288 * v394) + (v293 * v395)) + (v297 * v396));
														let v403 = (((v290 * v394) + (v294 * v395)) + (v298 * v396));
														let v404 = (((v287 * 0f) + (v292 * 0f)) + (v296 * 0f));
														let v405 = (((v288 * 0f) + (v293 * 0f)) + (v297 * 0f));
														let v406 = (((v290 * 0f) + (v294 * 0f)) + (v298 * 0f));
														var v407 = 0u;
														var v408 = true;
														if (v269 != 0u) {
															let v409 = (v393 * v401);
															let v410 = (v393 * v402);
															let v411 = (v393 * v403);
															var v412 = 0u;
															var v413 = bool();
															var v414 = u32();
															loop {
																let v415 = v412;
																let v416 = v415 * 2u;
																let v417 = stack[v416 * 4u + 131u];
																let v418 = bitcast<f32>(v417);
																var v419 = u32();
																var v420 = true;
																var v421 = v415;
																var v422 = true;
																if (v418 <= v393) {
																	let v423 = stack[v416 * 4u + 128u];
																	let v424 = stack[v416 * 4u + 129u];
																	let v425 = stack[v416 * 4u + 130u];
																	var v426 = u32();
																	var v427 = false;
																	var v428 = true;
																	if (!((v418 - ((v411 * bitcast<f32>(v425)) + ((v409 * bitcast<f32>(v423)) + (v410 * bitcast<f32>(v424))))) <= (abs(v418) * 0.3f))) {
																		let v429 = (v415 + 1u);
																		v426 = v429;
																		v427 = true;
																		v428 = (v429 == v269);
																	}
																	v419 = v426;
																	v420 = v427;
																	v421 = v269;
																	v422 = v428;
																}
																if v422 {
																	v413 = v420;
																	v414 = v421;
																	break;
																}
																else {
																	v412 = v419;
																	continue;
																}
															}
															v407 = v414;
															v408 = v413;
														}
														var v430 = v269;
														if v408 {
															var v431 = v407;
															var v432 = v271;
															var v433 = v406;
															var v434 = v405;
															var v435 = v404;
															var v436 = v393;
															var v437 = v403;
															var v438 = v402;
															var v439 = v401;
															if (v407 < v269) {
																let v440 = (abs(v393) * 0.3f);
																var v441 = v407;
																var v442 = v407;
																var v443 = v271;
																var v444 = v406;
																var v445 = v405;
																var v446 = v404;
																var v447 = v393;
																var v448 = v403;
																var v449 = v402;
																var v450 = v401;
																var v451 = f32();
																var v452 = f32();
																var v453 = f32();
																var v454 = f32();
																var v455 = f32();
																var v456 = f32();
																var v457 = f32();
																var v458 = u32();
																var v459 = u32();
																loop {
																	let v460 = v441;
																	let v461 = v442;
																	let v462 = v443;
																	let v463 = v444;
																	let v464 = v445;
																	let v465 = v446;
																	let v466 = v447;
																	let v467 = v448;
																	let v468 = v449;
																	let v469 = v450;
																	let v470 = v460 * 2u;
																	let v471 = stack[v470 * 4u + 128u];
																	let v472 = bitcast<f32>(v471);
																	let v473 = stack[v470 * 4u + 129u];
																	let v474 = bitcast<f32>(v473);
																	let v475 = stack[v470 * 4u + 130u];
																	let v476 = bitcast<f32>(v475);
																	let v477 = stack[v470 * 4u + 131u];
																	let v478 = bitcast<f32>(v477);
																	var v479 = v469;
																	var v480 = v468;
																	var v481 = v467;
																	var v482 = v466;
																	var v483 = v465;
																	var v484 = v464;
																	var v485 = v463;
																	var v486 = v462;
																	var v487 = v461;
																	if (!((v393 - ((v403 * (v476 * v478)) + ((v401 * (v472 * v478)) + (v402 * (v474 * v478))))) <= v440)) {
																		let v488 = stack[v470 * 4u + 135u];
																		let v489 = stack[v470 * 4u + 134u];
																		let v490 = stack[v470 * 4u + 133u];
																		let v491 = stack[v470 * 4u + 132u];
																		let v492 = v461 * 2u;
																		stack[v492 * 4u + 128u] = bitcast<u32>(v469);
																		stack[v492 * 4u + 129u] = bitcast<u32>(v468);
																		stack[v492 * 4u + 130u] = bitcast<u32>(v467);
																		stack[v492 * 4u + 131u] = bitcast<u32>(v466);
																		stack[v492 * 4u + 132u] = bitcast<u32>(v465);
																		stack[v492 * 4u + 133u] = bitcast<u32>(v464);
																		stack[v492 * 4u + 134u] = bitcast<u32>(v463);
																		stack[v492 * 4u + 135u] = v462;
																		v479 = v472;
																		v480 = v474;
																		v481 = v476;
																		v482 = v478;
																		v483 = bitcast<f32>(v491);
																		v484 = bitcast<f32>(v490);
																		v485 = bitcast<f32>(v489);
																		v486 = v488;
																		v487 = (v461 + 1u);
																	}
																	let v493 = (v460 + 1u);
																	if (v493 == v269) {
																		v451 = v479;
																		v452 = v480;
																		v453 = v481;
																		v454 = v482;
																		v455 = v483;
																		v456 = v484;
																		v457 = v485;
																		v458 = v486;
																		v459 = v487;
																		break;
																	}
																	else {
																		v441 = v493;
																		v442 = v487;
																		v443 = v486;
																		v444 = v485;
																		v445 = v484;
																		v446 = v483;
																		v447 = v482;
																		v448 = v481;
																		v449 = v480;
																		v450 = v479;
																		continue;
																	}
																}
																v431 = v459;
																v432 = v458;
																v433 = v457;
																v434 = v456;
																v435 = v455;
																v436 = v454;
																v437 = v453;
																v438 = v452;
																v439 = v451;
															}
															var v494 = v431;
															if (v431 < 4u) {
																let v495 = v431 * 2u;
																stack[v495 * 4u + 128u] = bitcast<u32>(v439);
																stack[v495 * 4u + 129u] = bitcast<u32>(v438);
																stack[v495 * 4u + 130u] = bitcast<u32>(v437);
																stack[v495 * 4u + 131u] = bitcast<u32>(v436);
																stack[v495 * 4u + 132u] = bitcast<u32>(v435);
																stack[v495 * 4u + 133u] = bitcast<u32>(v434);
																stack[v495 * 4u + 134u] = bitcast<u32>(v433);
																stack[v495 * 4u + 135u] = v432;
																v494 = (v431 + 1u);
															}
															v430 = v494;
														}
														v400 = v430;
													}
													let v496 = colliders_[v272 + 20u];
													let v497 = colliders_[v272 + 21u];
													let v498 = bitcast<f32>(v497.y);
													let v499 = bitcast<f32>(v497.z);
													let v500 = bitcast<f32>(v497.w);
													let v501 = colliders_[v272 + 19u];
													let v502 = (v12 - bitcast<f32>(v501.w));
													let v503 = (v13 - bitcast<f32>(v496.x));
													let v504 = (v14 - bitcast<f32>(v496.y));
													let v505 = (bitcast<f32>(v496.z) + ((v499 * v504) - (v500 * v503)));
													let v506 = (bitcast<f32>(v496.w) + ((v500 * v502) - (v498 * v504)));
													let v507 = (bitcast<f32>(v497.x) + ((v498 * v503) - (v499 * v502)));
													let v508 = (sqrt(((v507 * v507) + ((v505 * v505) + (v506 * v506)))) * 2f);
													let v509 = colliders_[v272 + 22u];
													let v510 = (v393 - (v23 * v508));
													v278 = min(v268, v510);
													v279 = v400;
													v280 = min(v270, (v510 - select(3e+38f, (v34 * v508), (v509.w == 4294967295u))));
												}
												v274 = v278;
												v275 = v279;
												v276 = v280;
												v277 = false;
											}
											var v511 = v276;
											var v512 = v275;
											var v513 = v274;
											var v514 = v267;
											if v277 {
												let v515 = (v267 + 1u);
												let v516 = (v267 - v162);
												if (v516 < 8u) {
													local0[v516] = v271;
												}
												v511 = v270;
												v512 = v269;
												v513 = v268;
												v514 = v515;
											}
											let v517 = (v266 + 1u);
											if (v517 == v207) {
												v262 = v511;
												v263 = v512;
												v264 = v513;
												v265 = v514;
												break;
											}
											else {
												v257 = v517;
												v258 = v514;
												v259 = v513;
												v260 = v512;
												v261 = v511;
												continue;
											}
										}
										v252 = v265;
										v253 = v264;
										v254 = v263;
										v255 = v262;
									}
									v247 = v255;
									v248 = v254;
									v249 = v253;
									v250 = v252;
									v251 = v204;
								}
								var v518 = u32();
								var v519 = u32();
								var v520 = f32();
								var v521 = true;
								if (v205 != 0u) {
									let v522 = (v205 + 4294967295u);
									let v523 = stack[v522 * 2u];
									let v524 = stack[v522 * 2u + 1u];
									v518 = v522;
									v519 = v523;
									v520 = bitcast<f32>(v524);
									v521 = false;
								}
								if v521 {
									v187 = v247;
									v188 = v248;
									v189 = v249;
									v190 = v250;
									v191 = v251;
									break;
								}
								else {
									v179 = v247;
									v180 = v248;
									v181 = v249;
									v182 = v250;
									v183 = v520;
									v184 = v519;
									v185 = v251;
									v186 = v518;
									continue;
								}
							}
							v168 = sqrt(v191);
							v169 = v190;
							v170 = v189;
							v171 = v188;
							v172 = v187;
						}
						v163 = v172;
						v164 = v171;
						v165 = v170;
						v166 = v169;
						v167 = v168;
					}
					var v525 = v165;
					var v526 = v164;
					var v527 = v163;
					if (v166 != v162) {
						let v528 = min(max((v166 + v158), 1u), 8u);
						var v529 = 0u;
						var v530 = v165;
						var v531 = v164;
						var v532 = v163;
						var v533 = f32();
						var v534 = f32();
						var v535 = u32();
						loop {
							let v536 = v529;
							let v537 = v530;
							let v538 = v531;
							let v539 = v532;
							let v540 = local0[v536];
							let v541 = v148 + v540 * 25u;
							let v542 = colliders_[v541 + 16u];
							let v543 = colliders_[v541 + 17u];
							let v544 = colliders_[v541 + 14u];
							let v545 = bitcast<f32>(v544.z);
							let v546 = bitcast<f32>(v544.w);
							let v547 = colliders_[v541 + 15u];
							let v548 = bitcast<f32>(v547.x);
							let v549 = bitcast<f32>(v547.y);
							let v550 = bitcast<f32>(v547.z);
							let v551 = bitcast<f32>(v547.w);
							let v552 = bitcast<f32>(v542.x);
							let v553 = bitcast<f32>(v542.y);
							let v554 = bitcast<f32>(v542.z);
							let v555 = colliders_[v541 + 3u];
							let v556 = bitcast<f32>(v555.x);
							let v557 = bitcast<f32>(v555.y);
							let v558 = bitcast<f32>(v555.z);
							let v559 = bitcast<f32>(v555.w);
							let v560 = colliders_[v541 + 4u];
							let v561 = bitcast<f32>(v560.x);
							let v562 = bitcast<f32>(v560.y);
							let v563 = bitcast<f32>(v560.z);
							let v564 = bitcast<f32>(v560.w);
							let v565 = colliders_[v541 + 5u];
							let v566 = bitcast<f32>(v565.x);
							let v567 = colliders_[v541 + 7u];
							let v568 = bitcast<f32>(v567.z);
							let v569 = bitcast<f32>(v567.w);
							let v570 = colliders_[v541 + 8u];
							let v571 = bitcast<f32>(v570.x);
							let v572 = colliders_[v541 + 6u];
							let v573 = (v12 - bitcast<f32>(v542.w));
							let v574 = (v13 - bitcast<f32>(v543.x));
							let v575 = (v14 - bitcast<f32>(v543.y));
							let v576 = (((v573 * v545) + (v574 * v546)) + (v575 * v548));
							let v577 = (((v573 * v549) + (v574 * v550)) + (v575 * v551));
							let v578 = (((v573 * v552) + (v574 * v553)) + (v575 * v554));
							let v579 = ((v578 * bitcast<f32>(v572.w)) + ((v577 * bitcast<f32>(v572.x)) + (v576 * bitcast<f32>(v565.y))));
							let v580 = ((v578 * bitcast<f32>(v567.x)) + ((v577 * bitcast<f32>(v572.y)) + (v576 * bitcast<f32>(v565.z))));
							let v581 = ((v578 * bitcast<f32>(v567.y)) + ((v577 * bitcast<f32>(v572.z)) + (v576 * bitcast<f32>(v565.w))));
							let v582 = colliders_[v541];
							let v583 = pool_[v582.x];
							let v584 = pool_[v582.x + 1u];
							let v585 = (v568 * max(max((bitcast<f32>(v583.x) - v579), ((v579 - bitcast<f32>(v584.x)) + 0f)), 0f));
							let v586 = (v569 * max(max((bitcast<f32>(v583.y) - v580), ((v580 - bitcast<f32>(v584.y)) + 0f)), 0f));
							let v587 = (v571 * max(max((bitcast<f32>(v583.z) - v581), ((v581 - bitcast<f32>(v584.z)) + 0f)), 0f));
							let v588 = (!((((v563 * ((v557 * v562) - (v558 * v561))) + (((v558 * v559) - (v556 * v562)) * v564)) + (((v556 * v561) - (v557 * v559)) * v566)) > 0f));
							var v589 = 0f;
							var v590 = false;
							var v591 = 0f;
							var v592 = 0f;
							var v593 = 0f;
							var v594 = v139;
							var v595 = false;
							var v596 = (((v585 * v585) + (v586 * v586)) + (v587 * v587));
							var v597 = (v584.w | (v583.w << 3u));
							var v598 = 3e+38f;
							var v599 = 0u;
							var v600 = f32();
							var v601 = bool();
							var v602 = f32();
							var v603 = f32();
							var v604 = f32();
							var v605 = f32();
							var v606 = bool();
							var v607 = f32();
							loop {
								let v608 = v589;
								let v609 = v590;
								let v610 = v591;
								let v611 = v592;
								let v612 = v593;
								let v613 = v594;
								let v614 = v595;
								let v615 = v596;
								let v616 = v597;
								let v617 = v598;
								let v618 = v599;
								let v619 = (v615 < v613);
								let v620 = (v616 & 7u);
								var v621 = v615;
								var v622 = v616;
								var v623 = v617;
								var v624 = v618;
								var v625 = v619;
								var v626 = v620;
								if (v619 & (v620 == 0u)) {
									var v627 = v618;
									var v628 = v617;
									var v629 = v616;
									var v630 = f32();
									var v631 = u32();
									var v632 = bool();
									var v633 = u32();
									var v634 = u32();
									var v635 = f32();
									loop {
										let v636 = v627;
										let v637 = v628;
										let v638 = v629;
										let v639 = v582.x + (v638 >> 3u) * 2u;
										let v640 = pool_[v639];
										let v641 = pool_[v639 + 1u];
										let v642 = (v641.w | (v640.w << 3u));
										let v643 = (v568 * max(max((bitcast<f32>(v640.x) - v579), ((v579 - bitcast<f32>(v641.x)) + 0f)), 0f));
										let v644 = (v569 * max(max((bitcast<f32>(v640.y) - v580), ((v580 - bitcast<f32>(v641.y)) + 0f)), 0f));
										let v645 = (v571 * max(max((bitcast<f32>(v640.z) - v581), ((v581 - bitcast<f32>(v641.z)) + 0f)), 0f));
										let v646 = (((v643 * v643) + (v644 * v644)) + (v645 * v645));
										let v647 = pool_[v639 + 2u];
										let v648 = pool_[v639 + 3u];
										let v649 = (v648.w | (v647.w << 3u));
										let v650 = (v568 * max(max((bitcast<f32>(v647.x) - v579), ((v579 - bitcast<f32>(v648.x)) + 0f)), 0f));
										let v651 = (v569 * max(max((bitcast<f32>(v647.y) - v580), ((v580 - bitcast<f32>(v648.y)) + 0f)), 0f));
										let v652 = (v571 * max(max((bitcast<f32>(v647.z) - v581), ((v581 - bitcast<f32>(v648.z)) + 0f)), 0f));
										let v653 = (((v650 * v650) + (v651 * v651)) + (v652 * v652));
										let v654 = (v646 <= v653);
										let v655 = select(v646, v653, v654);
										let v656 = select(v649, v642, v654);
										let v657 = select(v653, v646, v654);
										var v658 = f32();
										var v659 = true;
										if (!(v655 < v613)) {
											v658 = min(v655, v637);
											v659 = false;
										}
										var v660 = v658;
										var v661 = v636;
										if v659 {
											stack[v636 * 2u] = select(v642, v649, v654);
											stack[v636 * 2u + 1u] = bitcast<u32>(v655);
											v660 = v637;
											v661 = (v636 + 1u);
										}
										let v662 = (v657 < v613);
										let v663 = (v656 & 7u);
										if (!(v662 & (v663 == 0u))) {
											v630 = v660;
											v631 = v661;
											v632 = v662;
											v633 = v663;
											v634 = v656;
											v635 = v657;
											break;
										}
										else {
											v627 = v661;
											v628 = v660;
											v629 = v656;
											continue;
										}
									}
									v621 = v635;
									v622 = v634;
									v623 = v630;
									v624 = v631;
									v625 = v632;
									v626 = v633;
								}
								var v664 = f32();
								var v665 = true;
								if (!v625) {
									v664 = min(v621, v623);
									v665 = false;
								}
								var v666 = v608;
								var v667 = v609;
								var v668 = v610;
								var v669 = v611;
								var v670 = v612;
								var v671 = v613;
								var v672 = v614;
								var v673 = v664;
								if v665 {
									var v674 = v614;
									var v675 = v613;
									var v676 = v612;
									var v677 = v611;
									var v678 = v610;
									var v679 = v609;
									var v680 = v608;
									if (v626 != 0u) {
										let v681 = (v622 >> 3u);
										let v682 = colliders_[v541];
										var v683 = 0u;
										var v684 = v613;
										var v685 = v612;
										var v686 = v611;
										var v687 = v610;
										var v688 = v609;
										var v689 = v608;
										var v690 = f32();
										var v691 = bool();
										var v692 = f32();
										var v693 = f32();
										var v694 = f32();
										var v695 = f32();
										loop {
											let v696 = v683;
											let v697 = v684;
											let v698 = v685;
											let v699 = v686;
											let v700 = v687;
											let v701 = v688;
											let v702 = v689;
											let v703 = v682.z + u32(i32(((v696 + v681) * 48u)) >> 4u);
											let v704 = pool_[v703];
											let v705 = (bitcast<f32>(v704.x) - v579);
											let v706 = (bitcast<f32>(v704.y) - v580);
											let v707 = (bitcast<f32>(v704.z) - v581);
											let v708 = pool_[v703 + 1u];
											let v709 = (bitcast<f32>(v708.x) - v579);
											let v710 = (bitcast<f32>(v708.y) - v580);
											let v711 = (bitcast<f32>(v708.z) - v581);
											let v712 = pool_[v703 + 2u];
											let v713 = (bitcast<f32>(v712.x) - v579);
											let v714 = (bitcast<f32>(v712.y) - v580);
											let v715 = (bitcast<f32>(v712.z) - v581);
											let v716 = (v568 * max(max(min(min(v705, v709), v713), (0f - max(max(v705, v709), v713))), 0f));
											let v717 = (v569 * max(max(min(min(v706, v710), v714), (0f - max(max(v706, v710), v714))), 0f));
											let v718 = (v571 * max(max(min(min(v707, v711), v715), (0f - max(max(v707, v711), v715))), 0f));
											var v719 = v702;
											var v720 = v701;
											var v721 = v700;
											var v722 = v699;
											var v723 = v698;
											var v724 = v697;
											if (!((((v716 * v716) + (v717 * v717)) + (v718 * v718)) >= v697)) {
												let v725 = (((v556 * v705) + (v559 * v706)) + (v563 * v707));
												let v726 = (((v557 * v705) + (v561 * v706)) + (v564 * v707));
												let v727 = (((v558 * v705) + (v562 * v706)) + (v566 * v707));
												let v728 = (((v556 * v709) + (v559 * v710)) + (v563 * v711));
												let v729 = (((v557 * v709) + (v561 * v710)) + (v564 * v711));
												let v730 = (((v558 * v709) + (v562 * v710)) + (v566 * v711));
												let v731 = (((v556 * v713) + (v559 * v714)) + (v563 * v715));
												let v732 = (((v557 * v713) + (v561 * v714)) + (v564 * v715));
												let v733 = (((v558 * v713) + (v562 * v714)) + (v566 * v715));
												let v734 = (v728 - v725);
												let v735 = (v729 - v726);
												let v736 = (v730 - v727);
												let v737 = (v731 - v728);
												let v738 = (v732 - v729);
												let v739 = (v733 - v730);
												let v740 = (v725 - v731);
												let v741 = (v726 - v732);
												let v742 = (v727 - v733);
												let v743 = ((v735 * v739) - (v736 * v738));
												let v744 = ((v736 * v737) - (v734 * v739));
												let v745 = ((v734 * v738) - (v735 * v737));
												let v746 = inverseSqrt((((v745 * v745) + ((v743 * v743) + (v744 * v744))) + 1e-30f));
												let v747 = (v743 * v746);
												let v748 = (v744 * v746);
												let v749 = (v745 * v746);
												let v750 = ((v727 * v749) + ((v725 * v747) + (v726 * v748)));
												let v751 = (-v750);
												var v752 = v697;
												var v753 = v698;
												var v754 = v699;
												var v755 = v700;
												var v756 = v701;
												var v757 = v702;
												if (!((v750 * v750) >= v697)) {
													let v758 = ((((((v725 * v735) - (v726 * v734)) * v749) + ((((v726 * v736) - (v727 * v735)) * v747) + (((v727 * v734) - (v725 * v736)) * v748))) > 0f) & (((((v728 * v738) - (v729 * v737)) * v749) + ((((v729 * v739) - (v730 * v738)) * v747) + (((v730 * v737) - (v728 * v739)) * v748))) > 0f));
													var v759 = f32();
													var v760 = f32();
													var v761 = f32();
													var v762 = false;
													var v763 = true;
													if (!((((((v731 * v741) - (v732 * v740)) * v749) + ((((v732 * v742) - (v733 * v741)) * v747) + (((v733 * v740) - (v731 * v742)) * v748))) > 0f) & v758)) {
														let v764 = min(max(((-((v727 * v736) + ((v725 * v734) + (v726 * v735)))) / ((v736 * v736) + ((v734 * v734) + (v735 * v735)))), 0f), 1f);
														let v765 = (v725 + (v734 * v764));
														let v766 = (v726 + (v735 * v764));
														let v767 = (v727 + (v736 * v764));
														let v768 = min(max(((-((v730 * v739) + ((v728 * v737) + (v729 * v738)))) / ((v739 * v739) + ((v737 * v737) + (v738 * v738)))), 0f), 1f);
														let v769 = (v728 + (v737 * v768));
														let v770 = (v729 + (v738 * v768));
														let v771 = (v730 + (v739 * v768));
														let v772 = (((v767 * v767) + ((v765 * v765) + (v766 * v766))) < ((v771 * v771) + ((v769 * v769) + (v770 * v770))));
														let v773 = select(v769, v765, v772);
														let v774 = select(v770, v766, v772);
														let v775 = select(v771, v767, v772);
														let v776 = min(max(((-((v733 * v742) + ((v731 * v740) + (v732 * v741)))) / ((v742 * v742) + ((v740 * v740) + (v741 * v741)))), 0f), 1f);
														let v777 = (v731 + (v740 * v776));
														let v778 = (v732 + (v741 * v776));
														let v779 = (v733 + (v742 * v776));
														let v780 = (((v775 * v775) + ((v773 * v773) + (v774 * v774))) < ((v779 * v779) + ((v777 * v777) + (v778 * v778))));
														let v781 = select(v777, v773, v780);
														let v782 = select(v778, v774, v780);
														let v783 = select(v779, v775, v780);
														v759 = (-v783);
														v760 = (-v782);
														v761 = (-v781);
														v762 = (((v783 * v783) + ((v781 * v781) + (v782 * v782))) < v697);
														v763 = false;
													}
													var v784 = v759;
													var v785 = v760;
													var v786 = v761;
													var v787 = v762;
													if v763 {
														v784 = (v749 * v751);
														v785 = (v748 * v751);
														v786 = (v747 * v751);
														v787 = true;
													}
													var v788 = v697;
													var v789 = v698;
													var v790 = v699;
													var v791 = v700;
													var v792 = v701;
													var v793 = v702;
													if v787 {
														let v794 = (((v747 * v786) + (v748 * v785)) + (v749 * v784));
														let v795 = (((v786 * v786) + (v785 * v785)) + (v784 * v784));
														let v796 = (v795 > 1e-24f);
														let v797 = select(v747, v786, v796);
														let v798 = select(v748, v785, v796);
														let v799 = select(v749, v784, v796);
														var v800 = 0f;
														if ((v794 * v794) > (v795 * 0.9f)) {
															let v801 = v703 + u32((v588 != (!(v794 > 0f))));
															let v802 = pool_[v801];
															v800 = bitcast<f32>(v802.w);
														}
														v788 = v795;
														v789 = v797;
														v790 = v798;
														v791 = v799;
														v792 = true;
														v793 = v800;
													}
													v752 = v788;
													v753 = v789;
													v754 = v790;
													v755 = v791;
													v756 = v792;
													v757 = v793;
												}
												v719 = v757;
												v720 = v756;
												v721 = v755;
												v722 = v754;
												v723 = v753;
												v724 = v752;
											}
											let v803 = (v696 + 1u);
											if (v803 == v626) {
												v690 = v719;
												v691 = v720;
												v692 = v721;
												v693 = v722;
												v694 = v723;
												v695 = v724;
												break;
											}
											else {
												v683 = v803;
												v684 = v724;
												v685 = v723;
												v686 = v722;
												v687 = v721;
												v688 = v720;
												v689 = v719;
												continue;
											}
										}
										v674 = true;
										v675 = v695;
										v676 = v694;
										v677 = v693;
										v678 = v692;
										v679 = v691;
										v680 = v690;
									}
									v666 = v680;
									v667 = v679;
									v668 = v678;
									v669 = v677;
									v670 = v676;
									v671 = v675;
									v672 = v674;
									v673 = v623;
								}
								var v804 = u32();
								var v805 = u32();
								var v806 = f32();
								var v807 = true;
								if (v624 != 0u) {
									let v808 = (v624 + 4294967295u);
									let v809 = stack[v808 * 2u];
									let v810 = stack[v808 * 2u + 1u];
									v804 = v808;
									v805 = v809;
									v806 = bitcast<f32>(v810);
									v807 = false;
								}
								if v807 {
									v600 = v666;
									v601 = v667;
									v602 = v668;
									v603 = v669;
									v604 = v670;
									v605 = v671;
									v606 = v672;
									v607 = v673;
									break;
								}
								else {
									v589 = v666;
									v590 = v667;
									v591 = v668;
									v592 = v669;
									v593 = v670;
									v594 = v671;
									v595 = v672;
									v596 = v806;
									v597 = v805;
									v598 = v673;
									v599 = v804;
									continue;
								}
							}
							let v811 = select(select(max(sqrt(v607), v138), v138, v606), sqrt(v605), v601);
							let v812 = inverseSqrt((((v602 * v602) + ((v603 * v603) + (v604 * v604))) + 1e-30f));
							let v813 = (v604 * v812);
							let v814 = (v603 * v812);
							let v815 = (v602 * v812);
							let v816 = min(min(v568, v569), v571);
							let v817 = max(max((((v556 * v556) + (v557 * v557)) + (v558 * v558)), (((v559 * v559) + (v561 * v561)) + (v562 * v562))), (((v563 * v563) + (v564 * v564)) + (v566 * v566)));
							let v818 = (select(0f, v816, ((v816 * v816) > (v817 * 0.6f))) * v600);
							var v819 = v538;
							if (v811 < v138) {
								let v820 = ((v552 * v815) + ((v545 * v813) + (v549 * v814)));
								let v821 = ((v553 * v815) + ((v546 * v813) + (v550 * v814)));
								let v822 = ((v554 * v815) + ((v548 * v813) + (v551 * v814)));
								let v823 = (((v545 * 0f) + (v549 * 0f)) + (v552 * 0f));
								let v824 = (((v546 * 0f) + (v550 * 0f)) + (v553 * 0f));
								let v825 = (((v548 * 0f) + (v551 * 0f)) + (v554 * 0f));
								var v826 = 0u;
								var v827 = true;
								if (v538 != 0u) {
									let v828 = (v811 * v820);
									let v829 = (v811 * v821);
									let v830 = (v811 * v822);
									var v831 = 0u;
									var v832 = bool();
									var v833 = u32();
									loop {
										let v834 = v831;
										let v835 = v834 * 2u;
										let v836 = stack[v835 * 4u + 131u];
										let v837 = bitcast<f32>(v836);
										var v838 = u32();
										var v839 = true;
										var v840 = v834;
										var v841 = true;
										if (v837 <= v811) {
											let v842 = stack[v835 * 4u + 128u];
											let v843 = stack[v835 * 4u + 129u];
											let v844 = stack[v835 * 4u + 130u];
											var v845 = u32();
											var v846 = false;
											var v847 = true;
											if (!((v837 - ((v830 * bitcast<f32>(v844)) + ((v828 * bitcast<f32>(v842)) + (v829 * bitcast<f32>(v843))))) <= (abs(v837) * 0.3f))) {
												let v848 = (v834 + 1u);
												v845 = v848;
												v846 = true;
												v847 = (v848 == v538);
											}
											v838 = v845;
											v839 = v846;
											v840 = v538;
											v841 = v847;
										}
										if v841 {
											v832 = v839;
											v833 = v840;
											break;
										}
										else {
											v831 = v838;
											continue;
										}
									}
									v826 = v833;
									v827 = v832;
								}
								var v849 = v538;
								if v827 {
									var v850 = v826;
									var v851 = v540;
									var v852 = v825;
									var v853 = v824;
									var v854 = v823;
									var v855 = v811;
									var v856 = v822;
									var v857 = v821;
									var v858 = v820;
									if (v826 < v538) {
										let v859 = (abs(v811) * 0.3f);
										var v860 = v826;
										var v861 = v826;
										var v862 = v540;
										var v863 = v825;
										var v864 = v824;
										var v865 = v823;
										var v866 = v811;
										var v867 = v822;
										var v868 = v821;
										var v869 = v820;
										var v870 = f32();
										var v871 = f32();
										var v872 = f32();
										var v873 = f32();
										var v874 = f32();
										var v875 = f32();
										var v876 = f32();
										var v877 = u32();
										var v878 = u32();
										loop {
											let v879 = v860;
											let v880 = v861;
											let v881 = v862;
											let v882 = v863;
											let v883 = v864;
											let v884 = v865;
											let v885 = v866;
											let v886 = v867;
											let v887 = v868;
											let v888 = v869;
											let v889 = v879 * 2u;
											let v890 = stack[v889 * 4u + 128u];
											let v891 = bitcast<f32>(v890);
											let v892 = stack[v889 * 4u + 129u];
											let v893 = bitcast<f32>(v892);
											let v894 = stack[v889 * 4u + 130u];
											let v895 = bitcast<f32>(v894);
											let v896 = stack[v889 * 4u + 131u];
											let v897 = bitcast<f32>(v896);
											var v898 = v888;
											var v899 = v887;
											var v900 = v886;
											var v901 = v885;
											var v902 = v884;
											var v903 = v883;
											var v904 = v882;
											var v905 = v881;
											var v906 = v880;
											if (!((v811 - ((v822 * (v895 * v897)) + ((v820 * (v891 * v897)) + (v821 * (v893 * v897))))) <= v859)) {
												let v907 = stack[v889 * 4u + 135u];
												let v908 = stack[v889 * 4u + 134u];
												let v909 = stack[v889 * 4u + 133u];
												let v910 = stack[v889 * 4u + 132u];
												let v911 = v880 * 2u;
												stack[v911 * 4u + 128u] = bitcast<u32>(v888);
												stack[v911 * 4u + 129u] = bitcast<u32>(v887);
												stack[v911 * 4u + 130u] = bitcast<u32>(v886);
												stack[v911 * 4u + 131u] = bitcast<u32>(v885);
												stack[v911 * 4u + 132u] = bitcast<u32>(v884);
												stack[v911 * 4u + 133u] = bitcast<u32>(v883);
												stack[v911 * 4u + 134u] = bitcast<u32>(v882);
												stack[v911 * 4u + 135u] = v881;
												v898 = v891;
												v899 = v893;
												v900 = v895;
												v901 = v897;
												v902 = bitcast<f32>(v910);
												v903 = bitcast<f32>(v909);
												v904 = bitcast<f32>(v908);
												v905 = v907;
												v906 = (v880 + 1u);
											}
											let v912 = (v879 + 1u);
											if (v912 == v538) {
												v870 = v898;
												v871 = v899;
												v872 = v900;
												v873 = v901;
												v874 = v902;
												v875 = v903;
												v876 = v904;
												v877 = v905;
												v878 = v906;
												break;
											}
											else {
												v860 = v912;
												v861 = v906;
												v862 = v905;
												v863 = v904;
												v864 = v903;
												v865 = v902;
												v866 = v901;
												v867 = v900;
												v868 = v899;
												v869 = v898;
												continue;
											}
										}
										v850 = v878;
										v851 = v877;
										v852 = v876;
										v853 = v875;
										v854 = v874;
										v855 = v873;
										v856 = v872;
										v857 = v871;
										v858 = v870;
									}
									var v913 = v850;
									if (v850 < 4u) {
										let v914 = v850 * 2u;
										stack[v914 * 4u + 128u] = bitcast<u32>(v858);
										stack[v914 * 4u + 129u] = bitcast<u32>(v857);
										stack[v914 * 4u + 130u] = bitcast<u32>(v856);
										stack[v914 * 4u + 131u] = bitcast<u32>(v855);
										stack[v914 * 4u + 132u] = bitcast<u32>(v854);
										stack[v914 * 4u + 133u] = bitcast<u32>(v853);
										stack[v914 * 4u + 134u] = bitcast<u32>(v852);
										stack[v914 * 4u + 135u] = v851;
										v913 = (v850 + 1u);
									}
									v849 = v913;
								}
								var v915 = v849;
								if (!(v818 > (v138 + v811))) {
									let v916 = (v811 * (-0.7f));
									let v917 = (abs(v811) * 0.3f);
									let v918 = (v811 * v813);
									let v919 = (v811 * v814);
									let v920 = (v811 * v815);
									var v921 = v815;
									var v922 = v814;
									var v923 = v813;
									var v924 = v811;
									var v925 = v815;
									var v926 = v814;
									var v927 = v813;
									var v928 = v811;
									var v929 = v849;
									var v930 = 1u;
									var v931 = u32();
									loop {
										let v932 = v921;
										let v933 = v922;
										let v934 = v923;
										let v935 = v924;
										let v936 = v925;
										let v937 = v926;
										let v938 = v927;
										let v939 = v928;
										let v940 = v929;
										let v941 = v930;
										let v942 = colliders_[v541 + 3u];
										let v943 = bitcast<f32>(v942.x);
										let v944 = bitcast<f32>(v942.y);
										let v945 = bitcast<f32>(v942.z);
										let v946 = bitcast<f32>(v942.w);
										let v947 = colliders_[v541 + 4u];
										let v948 = bitcast<f32>(v947.x);
										let v949 = bitcast<f32>(v947.y);
										let v950 = bitcast<f32>(v947.z);
										let v951 = bitcast<f32>(v947.w);
										let v952 = colliders_[v541 + 5u];
										let v953 = bitcast<f32>(v952.x);
										let v954 = bitcast<f32>(v952.y);
										let v955 = bitcast<f32>(v952.z);
										let v956 = bitcast<f32>(v952.w);
										let v957 = colliders_[v541 + 6u];
										let v958 = bitcast<f32>(v957.x);
										let v959 = bitcast<f32>(v957.y);
										let v960 = bitcast<f32>(v957.z);
										let v961 = bitcast<f32>(v957.w);
										let v962 = colliders_[v541 + 7u];
										let v963 = bitcast<f32>(v962.x);
										let v964 = bitcast<f32>(v962.y);
										let v965 = bitcast<f32>(v962.z);
										let v966 = bitcast<f32>(v962.w);
										let v967 = colliders_[v541 + 8u];
										let v968 = bitcast<f32>(v967.x);
										let v969 = (((v813 * v943) + (v814 * v944)) + (v815 * v945));
										let v970 = (((v813 * v946) + (v814 * v948)) + (v815 * v949));
										let v971 = (((v813 * v950) + (v814 * v951)) + (v815 * v953));
										let v972 = (((v938 * v943) + (v937 * v944)) + (v936 * v945));
										let v973 = (((v938 * v946) + (v937 * v948)) + (v936 * v949));
										let v974 = (((v938 * v950) + (v937 * v951)) + (v936 * v953));
										let v975 = (((v934 * v943) + (v933 * v944)) + (v932 * v945));
										let v976 = (((v934 * v946) + (v933 * v948)) + (v932 * v949));
										let v977 = (((v934 * v950) + (v933 * v951)) + (v932 * v953));
										let v978 = (((v576 * v954) + (v577 * v958)) + (v578 * v961));
										let v979 = (((v576 * v955) + (v577 * v959)) + (v578 * v963));
										let v980 = (((v576 * v956) + (v577 * v960)) + (v578 * v964));
										let v981 = colliders_[v541];
										let v982 = pool_[v981.x];
										let v983 = pool_[v981.x + 1u];
										let v984 = bitcast<f32>(v983.x);
										let v985 = bitcast<f32>(v983.y);
										let v986 = bitcast<f32>(v983.z);
										let v987 = (v983.w | (v982.w << 3u));
										let v988 = (bitcast<f32>(v982.x) - v978);
										let v989 = (bitcast<f32>(v982.y) - v979);
										let v990 = (bitcast<f32>(v982.z) - v980);
										let v991 = (v984 - v978);
										let v992 = (v985 - v979);
										let v993 = (v986 - v980);
										var v994 = 3e+38f;
										if (!(((max((v969 * v988), (v969 * v991)) + max((v970 * v989), (v970 * v992))) + max((v971 * v990), (v971 * v993))) <= v916)) {
											let v995 = (v941 > 1u);
											var v996 = (!v995);
											if v995 {
												v996 = (!(((max((v972 * v988), (v972 * v991)) + max((v973 * v989), (v973 * v992))) + max((v974 * v990), (v974 * v993))) <= (v939 * (-0.7f))));
											}
											var v997 = 3e+38f;
											if v996 {
												let v998 = (v941 > 2u);
												var v999 = (!v998);
												if v998 {
													v999 = (!(((max((v975 * v988), (v975 * v991)) + max((v976 * v989), (v976 * v992))) + max((v977 * v990), (v977 * v993))) <= (v935 * (-0.7f))));
												}
												var v1000 = 3e+38f;
												if v999 {
													let v1001 = (v965 * max(max(v988, ((v978 - v984) + 0f)), 0f));
													let v1002 = (v966 * max(max(v989, ((v979 - v985) + 0f)), 0f));
													let v1003 = (v968 * max(max(v990, ((v980 - v986) + 0f)), 0f));
													v1000 = (((v1001 * v1001) + (v1002 * v1002)) + (v1003 * v1003));
												}
												v997 = v1000;
											}
											v994 = v997;
										}
										let v1004 = (v941 > 1u);
										let v1005 = (!v1004);
										let v1006 = (v939 * (-0.7f));
										let v1007 = (v941 > 2u);
										let v1008 = (!v1007);
										let v1009 = (v935 * (-0.7f));
										let v1010 = (abs(v939) * 0.3f);
										let v1011 = (abs(v935) * 0.3f);
										let v1012 = (v938 * v939);
										let v1013 = (v937 * v939);
										let v1014 = (v936 * v939);
										let v1015 = (v934 * v935);
										let v1016 = (v933 * v935);
										let v1017 = (v932 * v935);
										var v1018 = false;
										var v1019 = 0f;
										var v1020 = 0f;
										var v1021 = 0f;
										var v1022 = v139;
										var v1023 = false;
										var v1024 = v994;
										var v1025 = v987;
										var v1026 = 3e+38f;
										var v1027 = 0u;
										var v1028 = bool();
										var v1029 = f32();
										var v1030 = f32();
										var v1031 = f32();
										var v1032 = f32();
										var v1033 = bool();
										var v1034 = f32();
										loop {
											let v1035 = v1018;
											let v1036 = v1019;
											let v1037 = v1020;
											let v1038 = v1021;
											let v1039 = v1022;
											let v1040 = v1023;
											let v1041 = v1024;
											let v1042 = v1025;
											let v1043 = v1026;
											let v1044 = v1027;
											let v1045 = (v1041 < v1039);
											let v1046 = (v1042 & 7u);
											var v1047 = v1041;
											var v1048 = v1042;
											var v1049 = v1043;
											var v1050 = v1044;
											var v1051 = v1045;
											var v1052 = v1046;
											if (v1045 & (v1046 == 0u)) {
												var v1053 = v1044;
												var v1054 = v1043;
												var v1055 = v1042;
												var v1056 = f32();
												var v1057 = u32();
												var v1058 = bool();
												var v1059 = u32();
												var v1060 = u32();
												var v1061 = f32();
												loop {
													let v1062 = v1053;
													let v1063 = v1054;
													let v1064 = v1055;
													let v1065 = v981.x + (v1064 >> 3u) * 2u;
													let v1066 = pool_[v1065];
													let v1067 = pool_[v1065 + 1u];
													let v1068 = bitcast<f32>(v1067.x);
													let v1069 = bitcast<f32>(v1067.y);
													let v1070 = bitcast<f32>(v1067.z);
													let v1071 = (v1067.w | (v1066.w << 3u));
													let v1072 = (bitcast<f32>(v1066.x) - v978);
													let v1073 = (bitcast<f32>(v1066.y) - v979);
													let v1074 = (bitcast<f32>(v1066.z) - v980);
													let v1075 = (v1068 - v978);
													let v1076 = (v1069 - v979);
													let v1077 = (v1070 - v980);
													var v1078 = 3e+38f;
													if (!(((max((v969 * v1072), (v969 * v1075)) + max((v970 * v1073), (v970 * v1076))) + max((v971 * v1074), (v971 * v1077))) <= v916)) {
														var v1079 = v1005;
														if v1004 {
															v1079 = (!(((max((v972 * v1072), (v972 * v1075)) + max((v973 * v1073), (v973 * v1076))) + max((v974 * v1074), (v974 * v1077))) <= v1006));
														}
														var v1080 = 3e+38f;
														if v1079 {
															var v1081 = v1008;
															if v1007 {
																v1081 = (!(((max((v975 * v1072), (v975 * v1075)) + max((v976 * v1073), (v976 * v1076))) + max((v977 * v1074), (v977 * v1077))) <= v1009));
															}
															var v1082 = 3e+38f;
															if v1081 {
																let v1083 = (v965 * max(max(v1072, ((v978 - v1068) + 0f)), 0f));
																let v1084 = (v966 * max(max(v1073, ((v979 - v1069) + 0f)), 0f));
																let v1085 = (v968 * max(max(v1074, ((v980 - v1070) + 0f)), 0f));
																v1082 = (((v1083 * v1083) + (v1084 * v1084)) + (v1085 * v1085));
															}
															v1080 = v1082;
														}
														v1078 = v1080;
													}
													let v1086 = pool_[v1065 + 2u];
													let v1087 = pool_[v1065 + 3u];
													let v1088 = bitcast<f32>(v1087.x);
													let v1089 = bitcast<f32>(v1087.y);
													let v1090 = bitcast<f32>(v1087.z);
													let v1091 = (v1087.w | (v1086.w << 3u));
													let v1092 = (bitcast<f32>(v1086.x) - v978);
													let v1093 = (bitcast<f32>(v1086.y) - v979);
													let v1094 = (bitcast<f32>(v1086.z) - v980);
													let v1095 = (v1088 - v978);
													let v1096 = (v1089 - v979);
													let v1097 = (v1090 - v980);
													var v1098 = 3e+38f;
													if (!(((max((v969 * v1092), (v969 * v1095)) + max((v970 * v1093), (v970 * v1096))) + max((v971 * v1094), (v971 * v1097))) <= v916)) {
														var v1099 = v1005;
														if v1004 {
															v1099 = (!(((max((v972 * v1092), (v972 * v1095)) + max((v973 * v1093), (v973 * v1096))) + max((v974 * v1094), (v974 * v1097))) <= v1006));
														}
														var v1100 = 3e+38f;
														if v1099 {
															var v1101 = v1008;
															if v1007 {
																v1101 = (!(((max((v975 * v1092), (v975 * v1095)) + max((v976 * v1093), (v976 * v1096))) + max((v977 * v1094), (v977 * v1097))) <= v1009));
															}
															var v1102 = 3e+38f;
															if v1101 {
																let v1103 = (v965 * max(max(v1092, ((v978 - v1088) + 0f)), 0f));
																let v1104 = (v966 * max(max(v1093, ((v979 - v1089) + 0f)), 0f));
																let v1105 = (v968 * max(max(v1094, ((v980 - v1090) + 0f)), 0f));
																v1102 = (((v1103 * v1103) + (v1104 * v1104)) + (v1105 * v1105));
															}
															v1100 = v1102;
														}
														v1098 = v1100;
													}
													let v1106 = (v1078 <= v1098);
													let v1107 = select(v1078, v1098, v1106);
													let v1108 = select(v1091, v1071, v1106);
													let v1109 = select(v1098, v1078, v1106);
													var v1110 = f32();
													var v1111 = true;
													if (!(v1107 < v1039)) {
														v1110 = min(v1107, v1063);
														v1111 = false;
													}
													var v1112 = v1110;
													var v1113 = v1062;
													if v1111 {
														stack[v1062 * 2u] = select(v1071, v1091, v1106);
														stack[v1062 * 2u + 1u] = bitcast<u32>(v1107);
														v1112 = v1063;
														v1113 = (v1062 + 1u);
													}
													let v1114 = (v1109 < v1039);
													let v1115 = (v1108 & 7u);
													if (!(v1114 & (v1115 == 0u))) {
														v1056 = v1112;
														v1057 = v1113;
														v1058 = v1114;
														v1059 = v1115;
														v1060 = v1108;
														v1061 = v1109;
														break;
													}
													else {
														v1053 = v1113;
														v1054 = v1112;
														v1055 = v1108;
														continue;
													}
												}
												v1047 = v1061;
												v1048 = v1060;
												v1049 = v1056;
												v1050 = v1057;
												v1051 = v1058;
												v1052 = v1059;
											}
											var v1116 = f32();
											var v1117 = true;
											if (!v1051) {
												v1116 = min(v1047, v1049);
												v1117 = false;
											}
											var v1118 = v1035;
											var v1119 = v1036;
											var v1120 = v1037;
											var v1121 = v1038;
											var v1122 = v1039;
											var v1123 = v1040;
											var v1124 = v1116;
											if v1117 {
												var v1125 = v1040;
												var v1126 = v1039;
												var v1127 = v1038;
												var v1128 = v1037;
												var v1129 = v1036;
												var v1130 = v1035;
												if (v1052 != 0u) {
													let v1131 = (v1048 >> 3u);
													let v1132 = colliders_[v541];
													var v1133 = 0u;
													var v1134 = v1039;
													var v1135 = v1038;
													var v1136 = v1037;
													var v1137 = v1036;
													var v1138 = v1035;
													var v1139 = bool();
													var v1140 = f32();
													var v1141 = f32();
													var v1142 = f32();
													var v1143 = f32();
													loop {
														let v1144 = v1133;
														let v1145 = v1134;
														let v1146 = v1135;
														let v1147 = v1136;
														let v1148 = v1137;
														let v1149 = v1138;
														let v1150 = v1132.z + u32(i32(((v1144 + v1131) * 48u)) >> 4u);
														let v1151 = pool_[v1150];
														let v1152 = (bitcast<f32>(v1151.x) - v978);
														let v1153 = (bitcast<f32>(v1151.y) - v979);
														let v1154 = (bitcast<f32>(v1151.z) - v980);
														let v1155 = pool_[v1150 + 1u];
														let v1156 = (bitcast<f32>(v1155.x) - v978);
														let v1157 = (bitcast<f32>(v1155.y) - v979);
														let v1158 = (bitcast<f32>(v1155.z) - v980);
														let v1159 = pool_[v1150 + 2u];
														let v1160 = (bitcast<f32>(v1159.x) - v978);
														let v1161 = (bitcast<f32>(v1159.y) - v979);
														let v1162 = (bitcast<f32>(v1159.z) - v980);
														let v1163 = max(max((((v969 * v1152) + (v970 * v1153)) + (v971 * v1154)), (((v969 * v1156) + (v970 * v1157)) + (v971 * v1158))), (((v969 * v1160) + (v970 * v1161)) + (v971 * v1162)));
														var v1164 = v1149;
														var v1165 = v1148;
														var v1166 = v1147;
														var v1167 = v1146;
														var v1168 = v1145;
														if (!(v1163 <= v916)) {
															var v1169 = v1005;
															if v1004 {
																let v1170 = max(max((((v972 * v1152) + (v973 * v1153)) + (v974 * v1154)), (((v972 * v1156) + (v973 * v1157)) + (v974 * v1158))), (((v972 * v1160) + (v973 * v1161)) + (v974 * v1162)));
																v1169 = (!(v1170 <= v1006));
															}
															var v1171 = v1145;
															var v1172 = v1146;
															var v1173 = v1147;
															var v1174 = v1148;
															var v1175 = v1149;
															if v1169 {
																var v1176 = v1008;
																if v1007 {
																	let v1177 = max(max((((v975 * v1152) + (v976 * v1153)) + (v977 * v1154)), (((v975 * v1156) + (v976 * v1157)) + (v977 * v1158))), (((v975 * v1160) + (v976 * v1161)) + (v977 * v1162)));
																	v1176 = (!(v1177 <= v1009));
																}
																var v1178 = v1145;
																var v1179 = v1146;
																var v1180 = v1147;
																var v1181 = v1148;
																var v1182 = v1149;
																if v1176 {
																	let v1183 = (v965 * max(max(min(min(v1152, v1156), v1160), (0f - max(max(v1152, v1156), v1160))), 0f));
																	let v1184 = (v966 * max(max(min(min(v1153, v1157), v1161), (0f - max(max(v1153, v1157), v1161))), 0f));
																	let v1185 = (v968 * max(max(min(min(v1154, v1158), v1162), (0f - max(max(v1154, v1158), v1162))), 0f));
																	var v1186 = v1145;
																	var v1187 = v1146;
																	var v1188 = v1147;
																	var v1189 = v1148;
																	var v1190 = v1149;
																	if (!((((v1183 * v1183) + (v1184 * v1184)) + (v1185 * v1185)) >= v1145)) {
																		let v1191 = (((v943 * v1152) + (v946 * v1153)) + (v950 * v1154));
																		let v1192 = (((v944 * v1152) + (v948 * v1153)) + (v951 * v1154));
																		let v1193 = (((v945 * v1152) + (v949 * v1153)) + (v953 * v1154));
																		let v1194 = (((v943 * v1156) + (v946 * v1157)) + (v950 * v1158));
																		let v1195 = (((v944 * v1156) + (v948 * v1157)) + (v951 * v1158));
																		let v1196 = (((v945 * v1156) + (v949 * v1157)) + (v953 * v1158));
																		let v1197 = (((v943 * v1160) + (v946 * v1161)) + (v950 * v1162));
																		let v1198 = (((v944 * v1160) + (v948 * v1161)) + (v951 * v1162));
																		let v1199 = (((v945 * v1160) + (v949 * v1161)) + (v953 * v1162));
																		let v1200 = (v1194 - v1191);
																		let v1201 = (v1195 - v1192);
																		let v1202 = (v1196 - v1193);
																		let v1203 = (v1197 - v1194);
																		let v1204 = (v1198 - v1195);
																		let v1205 = (v1199 - v1196);
																		let v1206 = (v1191 - v1197);
																		let v1207 = (v1192 - v1198);
																		let v1208 = (v1193 - v1199);
																		let v1209 = ((v1201 * v1205) - (v1202 * v1204));
																		let v1210 = ((v1202 * v1203) - (v1200 * v1205));
																		let v1211 = ((v1200 * v1204) - (v1201 * v1203));
																		let v1212 = inverseSqrt((((v1211 * v1211) + ((v1209 * v1209) + (v1210 * v1210))) + 1e-30f));
																		let v1213 = (v1209 * v1212);
																		let v1214 = (v1210 * v1212);
																		let v1215 = (v1211 * v1212);
																		let v1216 = ((v1193 * v1215) + ((v1191 * v1213) + (v1192 * v1214)));
																		let v1217 = (-v1216);
																		var v1218 = v1145;
																		var v1219 = v1146;
																		var v1220 = v1147;
																		var v1221 = v1148;
																		var v1222 = v1149;
																		if (!((v1216 * v1216) >= v1145)) {
																			let v1223 = ((((((v1191 * v1201) - (v1192 * v1200)) * v1215) + ((((v1192 * v1202) - (v1193 * v1201)) * v1213) + (((v1193 * v1200) - (v1191 * v1202)) * v1214))) > 0f) & (((((v1194 * v1204) - (v1195 * v1203)) * v1215) + ((((v1195 * v1205) - (v1196 * v1204)) * v1213) + (((v1196 * v1203) - (v1194 * v1205)) * v1214))) > 0f));
																			let v1224 = ((((((v1197 * v1207) - (v1198 * v1206)) * v1215) + ((((v1198 * v1208) - (v1199 * v1207)) * v1213) + (((v1199 * v1206) - (v1197 * v1208)) * v1214))) > 0f) & v1223);
																			var v1225 = f32();
																			var v1226 = f32();
																			var v1227 = f32();
																			var v1228 = false;
																			var v1229 = true;
																			if (!v1224) {
																				let v1230 = min(max(((-((v1193 * v1202) + ((v1191 * v1200) + (v1192 * v1201)))) / ((v1202 * v1202) + ((v1200 * v1200) + (v1201 * v1201)))), 0f), 1f);
																				let v1231 = (v1191 + (v1200 * v1230));
																				let v1232 = (v1192 + (v1201 * v1230));
																				let v1233 = (v1193 + (v1202 * v1230));
																				let v1234 = min(max(((-((v1196 * v1205) + ((v1194 * v1203) + (v1195 * v1204)))) / ((v1205 * v1205) + ((v1203 * v1203) + (v1204 * v1204)))), 0f), 1f);
																				let v1235 = (v1194 + (v1203 * v1234));
																				let v1236 = (v1195 + (v1204 * v1234));
																				let v1237 = (v1196 + (v1205 * v1234));
																				let v1238 = (((v1233 * v1233) + ((v1231 * v1231) + (v1232 * v1232))) < ((v1237 * v1237) + ((v1235 * v1235) + (v1236 * v1236))));
																				let v1239 = select(v1235, v1231, v1238);
																				let v1240 = select(v1236, v1232, v1238);
																				let v1241 = select(v1237, v1233, v1238);
																				let v1242 = min(max(((-((v1199 * v1208) + ((v1197 * v1206) + (v1198 * v1207)))) / ((v1208 * v1208) + ((v1206 * v1206) + (v1207 * v1207)))), 0f), 1f);
																				let v1243 = (v1197 + (v1206 * v1242));
																				let v1244 = (v1198 + (v1207 * v1242));
																				let v1245 = (v1199 + (v1208 * v1242));
																				let v1246 = (((v1241 * v1241) + ((v1239 * v1239) + (v1240 * v1240))) < ((v1245 * v1245) + ((v1243 * v1243) + (v1244 * v1244))));
																				let v1247 = select(v1243, v1239, v1246);
																				let v1248 = select(v1244, v1240, v1246);
																				let v1249 = select(v1245, v1241, v1246);
																				v1225 = (-v1249);
																				v1226 = (-v1248);
																				v1227 = (-v1247);
																				v1228 = (((v1249 * v1249) + ((v1247 * v1247) + (v1248 * v1248))) < v1145);
																				v1229 = false;
																			}
																			var v1250 = v1225;
																			var v1251 = v1226;
																			var v1252 = v1227;
																			var v1253 = v1228;
																			if v1229 {
																				v1250 = (v1215 * v1217);
																				v1251 = (v1214 * v1217);
																				v1252 = (v1213 * v1217);
																				v1253 = true;
																			}
																			var v1254 = v1145;
																			var v1255 = v1146;
																			var v1256 = v1147;
																			var v1257 = v1148;
																			var v1258 = v1149;
																			if v1253 {
																				var v1259 = v1145;
																				var v1260 = v1146;
																				var v1261 = v1147;
																				var v1262 = v1148;
																				var v1263 = v1149;
																				if (!((v811 - (((v813 * v1252) + (v814 * v1251)) + (v815 * v1250))) <= v917)) {
																					var v1264 = v1005;
																					if v1004 {
																						v1264 = (!((v939 - (((v938 * v1252) + (v937 * v1251)) + (v936 * v1250))) <= v1010));
																					}
																					var v1265 = v1145;
																					var v1266 = v1146;
																					var v1267 = v1147;
																					var v1268 = v1148;
																					var v1269 = v1149;
																					if v1264 {
																						var v1270 = v1008;
																						if v1007 {
																							v1270 = (!((v935 - (((v934 * v1252) + (v933 * v1251)) + (v932 * v1250))) <= v1011));
																						}
																						var v1271 = v1145;
																						var v1272 = v1146;
																						var v1273 = v1147;
																						var v1274 = v1148;
																						var v1275 = v1149;
																						if v1270 {
																							let v1276 = (((v1213 * v1252) + (v1214 * v1251)) + (v1215 * v1250));
																							let v1277 = (v1276 < 0f);
																							let v1278 = abs(v1276);
																							let v1279 = ((v815 * v1215) + ((v813 * v1213) + (v814 * v1214)));
																							let v1280 = select(v1279, (-v1279), v1277);
																							var v1281 = v1145;
																							var v1282 = v1146;
																							var v1283 = v1147;
																							var v1284 = v1148;
																							var v1285 = v1149;
																							if select((!(v1278 >= v811)), true, (!(v1280 > 0.85f))) {
																								let v1286 = (v918 - v1252);
																								let v1287 = (v919 - v1251);
																								let v1288 = (v920 - v1250);
																								let v1289 = ((((v956 * v1286) + (v960 * v1287)) + (v964 * v1288)) * 0f);
																								let v1290 = ((((v955 * v1286) + (v959 * v1287)) + (v963 * v1288)) * 0f);
																								let v1291 = ((((v954 * v1286) + (v958 * v1287)) + (v961 * v1288)) * 0f);
																								var v1292 = v1145;
																								var v1293 = v1146;
																								var v1294 = v1147;
																								var v1295 = v1148;
																								var v1296 = v1149;
																								if (!((2f - (v1280 * 2f)) < ((v1289 * v1289) + ((v1291 * v1291) + (v1290 * v1290))))) {
																									var v1297 = true;
																									if v1004 {
																										let v1298 = ((v936 * v1215) + ((v938 * v1213) + (v937 * v1214)));
																										let v1299 = select(v1298, (-v1298), v1277);
																										var v1300 = false;
																										if select((!(v1278 >= v939)), true, (!(v1299 > 0.85f))) {
																											let v1301 = (v1012 - v1252);
																											let v1302 = (v1013 - v1251);
																											let v1303 = (v1014 - v1250);
																											let v1304 = ((((v956 * v1301) + (v960 * v1302)) + (v964 * v1303)) * 0f);
																											let v1305 = ((((v955 * v1301) + (v959 * v1302)) + (v963 * v1303)) * 0f);
																											let v1306 = ((((v954 * v1301) + (v958 * v1302)) + (v961 * v1303)) * 0f);
																											v1300 = (!((2f - (v1299 * 2f)) < ((v1304 * v1304) + ((v1306 * v1306) + (v1305 * v1305)))));
																										}
																										v1297 = v1300;
																									}
																									var v1307 = v1145;
																									var v1308 = v1146;
																									var v1309 = v1147;
																									var v1310 = v1148;
																									var v1311 = v1149;
																									if v1297 {
																										var v1312 = true;
																										if v1007 {
																											let v1313 = ((v932 * v1215) + ((v934 * v1213) + (v933 * v1214)));
																											let v1314 = select(v1313, (-v1313), v1277);
																											var v1315 = false;
																											if select((!(v1278 >= v935)), true, (!(v1314 > 0.85f))) {
																												let v1316 = (v1015 - v1252);
																												let v1317 = (v1016 - v1251);
																												let v1318 = (v1017 - v1250);
																												let v1319 = ((((v956 * v1316) + (v960 * v1317)) + (v964 * v1318)) * 0f);
																												let v1320 = ((((v955 * v1316) + (v959 * v1317)) + (v963 * v1318)) * 0f);
																												let v1321 = ((((v954 * v1316) + (v958 * v1317)) + (v961 * v1318)) * 0f);
																												v1315 = (!((2f - (v1314 * 2f)) < ((v1319 * v1319) + ((v1321 * v1321) + (v1320 * v1320)))));
																											}
																											v1312 = v1315;
																										}
																										var v1322 = v1145;
																										var v1323 = v1146;
																										var v1324 = v1147;
																										var v1325 = v1148;
																										var v1326 = v1149;
																										if v1312 {
																											let v1327 = (((v1252 * v1252) + (v1251 * v1251)) + (v1250 * v1250));
																											let v1328 = (v1327 > 1e-24f);
																											v1322 = v1327;
																											v1323 = select(v1213, v1252, v1328);
																											v1324 = select(v1214, v1251, v1328);
																											v1325 = select(v1215, v1250, v1328);
																											v1326 = true;
																										}
																										v1307 = v1322;
																										v1308 = v1323;
																										v1309 = v1324;
																										v1310 = v1325;
																										v1311 = v1326;
																									}
																									v1292 = v1307;
																									v1293 = v1308;
																									v1294 = v1309;
																									v1295 = v1310;
																									v1296 = v1311;
																								}
																								v1281 = v1292;
																								v1282 = v1293;
																								v1283 = v1294;
																								v1284 = v1295;
																								v1285 = v1296;
																							}
																							v1271 = v1281;
																							v1272 = v1282;
																							v1273 = v1283;
																							v1274 = v1284;
																							v1275 = v1285;
																						}
																						v1265 = v1271;
																						v1266 = v1272;
																						v1267 = v1273;
																						v1268 = v1274;
																						v1269 = v1275;
																					}
																					v1259 = v1265;
																					v1260 = v1266;
																					v1261 = v1267;
																					v1262 = v1268;
																					v1263 = v1269;
																				}
																				v1254 = v1259;
																				v1255 = v1260;
																				v1256 = v1261;
																				v1257 = v1262;
																				v1258 = v1263;
																			}
																			v1218 = v1254;
																			v1219 = v1255;
																			v1220 = v1256;
																			v1221 = v1257;
																			v1222 = v1258;
																		}
																		v1186 = v1218;
																		v1187 = v1219;
																		v1188 = v1220;
																		v1189 = v1221;
																		v1190 = v1222;
																	}
																	v1178 = v1186;
																	v1179 = v1187;
																	v1180 = v1188;
																	v1181 = v1189;
																	v1182 = v1190;
																}
																v1171 = v1178;
																v1172 = v1179;
																v1173 = v1180;
																v1174 = v1181;
																v1175 = v1182;
															}
															v1164 = v1175;
															v1165 = v1174;
															v1166 = v1173;
															v1167 = v1172;
															v1168 = v1171;
														}
														let v1329 = (v1144 + 1u);
														if (v1329 == v1052) {
															v1139 = v1164;
															v1140 = v1165;
															v1141 = v1166;
															v1142 = v1167;
															v1143 = v1168;
															break;
														}
														else {
															v1133 = v1329;
															v1134 = v1168;
															v1135 = v1167;
															v1136 = v1166;
															v1137 = v1165;
															v1138 = v1164;
															continue;
														}
													}
													v1125 = true;
													v1126 = v1143;
													v1127 = v1142;
													v1128 = v1141;
													v1129 = v1140;
													v1130 = v1139;
												}
												v1118 = v1130;
												v1119 = v1129;
												v1120 = v1128;
												v1121 = v1127;
												v1122 = v1126;
												v1123 = v1125;
												v1124 = v1049;
											}
											var v1330 = u32();
											var v1331 = u32();
											var v1332 = f32();
											var v1333 = true;
											if (v1050 != 0u) {
												let v1334 = (v1050 + 4294967295u);
												let v1335 = stack[v1334 * 2u];
												let v1336 = stack[v1334 * 2u + 1u];
												v1330 = v1334;
												v1331 = v1335;
												v1332 = bitcast<f32>(v1336);
												v1333 = false;
											}
											if v1333 {
												v1028 = v1118;
												v1029 = v1119;
												v1030 = v1120;
												v1031 = v1121;
												v1032 = v1122;
												v1033 = v1123;
												v1034 = v1124;
												break;
											}
											else {
												v1018 = v1118;
												v1019 = v1119;
												v1020 = v1120;
												v1021 = v1121;
												v1022 = v1122;
												v1023 = v1123;
												v1024 = v1332;
												v1025 = v1331;
												v1026 = v1124;
												v1027 = v1330;
												continue;
											}
										}
										let v1337 = select(select(max(sqrt(v1034), v138), v138, v1033), sqrt(v1032), v1028);
										let v1338 = inverseSqrt((((v1029 * v1029) + ((v1030 * v1030) + (v1031 * v1031))) + 1e-30f));
										let v1339 = (v1031 * v1338);
										let v1340 = (v1030 * v1338);
										let v1341 = (v1029 * v1338);
										var v1342 = u32();
										var v1343 = v940;
										var v1344 = f32();
										var v1345 = f32();
										var v1346 = f32();
										var v1347 = f32();
										var v1348 = true;
										if (v1337 < v138) {
											let v1349 = colliders_[v541 + 14u];
											let v1350 = bitcast<f32>(v1349.z);
											let v1351 = bitcast<f32>(v1349.w);
											let v1352 = colliders_[v541 + 15u];
											let v1353 = bitcast<f32>(v1352.x);
											let v1354 = bitcast<f32>(v1352.y);
											let v1355 = bitcast<f32>(v1352.z);
											let v1356 = bitcast<f32>(v1352.w);
											let v1357 = colliders_[v541 + 16u];
											let v1358 = bitcast<f32>(v1357.x);
											let v1359 = bitcast<f32>(v1357.y);
											let v1360 = bitcast<f32>(v1357.z);
											let v1361 = (((v1339 * v1350) + (v1340 * v1354)) + (v1341 * v1358));
											let v1362 = (((v1339 * v1351) + (v1340 * v1355)) + (v1341 * v1359));
											let v1363 = (((v1339 * v1353) + (v1340 * v1356)) + (v1341 * v1360));
											let v1364 = (((v1350 * 0f) + (v1354 * 0f)) + (v1358 * 0f));
											let v1365 = (((v1351 * 0f) + (v1355 * 0f)) + (v1359 * 0f));
											let v1366 = (((v1353 * 0f) + (v1356 * 0f)) + (v1360 * 0f));
											let v1367 = (v1337 * v1361);
											let v1368 = (v1337 * v1362);
											let v1369 = (v1337 * v1363);
											let v1370 = max(v940, 1u);
											var v1371 = 0u;
											var v1372 = bool();
											var v1373 = u32();
											loop {
												let v1374 = v1371;
												let v1375 = v1374 * 2u;
												let v1376 = stack[v1375 * 4u + 131u];
												let v1377 = bitcast<f32>(v1376);
												var v1378 = u32();
												var v1379 = true;
												var v1380 = v1374;
												var v1381 = true;
												if (v1377 <= v1337) {
													let v1382 = stack[v1375 * 4u + 128u];
													let v1383 = stack[v1375 * 4u + 129u];
													let v1384 = stack[v1375 * 4u + 130u];
													var v1385 = u32();
													var v1386 = false;
													var v1387 = true;
													if (!((v1377 - ((v1369 * bitcast<f32>(v1384)) + ((v1367 * bitcast<f32>(v1382)) + (v1368 * bitcast<f32>(v1383))))) <= (abs(v1377) * 0.3f))) {
														let v1388 = (v1374 + 1u);
														v1385 = v1388;
														v1386 = true;
														v1387 = (v1388 == v1370);
													}
													v1378 = v1385;
													v1379 = v1386;
													v1380 = v1370;
													v1381 = v1387;
												}
												if v1381 {
													v1372 = v1379;
													v1373 = v1380;
													break;
												}
												else {
													v1371 = v1378;
													continue;
												}
											}
											var v1389 = v940;
											if v1372 {
												var v1390 = v1373;
												var v1391 = v540;
												var v1392 = v1366;
												var v1393 = v1365;
												var v1394 = v1364;
												var v1395 = v1337;
												var v1396 = v1363;
												var v1397 = v1362;
												var v1398 = v1361;
												if (v1373 < v940) {
													let v1399 = (abs(v1337) * 0.3f);
													var v1400 = v1373;
													var v1401 = v1373;
													var v1402 = v540;
													var v1403 = v1366;
													var v1404 = v1365;
													var v1405 = v1364;
													var v1406 = v1337;
													var v1407 = v1363;
													var v1408 = v1362;
													var v1409 = v1361;
													var v1410 = f32();
													var v1411 = f32();
													var v1412 = f32();
													var v1413 = f32();
													var v1414 = f32();
													var v1415 = f32();
													var v1416 = f32();
													var v1417 = u32();
													var v1418 = u32();
													loop {
														let v1419 = v1400;
														let v1420 = v1401;
														let v1421 = v1402;
														let v1422 = v1403;
														let v1423 = v1404;
														let v1424 = v1405;
														let v1425 = v1406;
														let v1426 = v1407;
														let v1427 = v1408;
														let v1428 = v1409;
														let v1429 = v1419 * 2u;
														let v1430 = stack[v1429 * 4u + 128u];
														let v1431 = bitcast<f32>(v1430);
														let v1432 = stack[v1429 * 4u + 129u];
														let v1433 = bitcast<f32>(v1432);
														let v1434 = stack[v1429 * 4u + 130u];
														let v1435 = bitcast<f32>(v1434);
														let v1436 = stack[v1429 * 4u + 131u];
														let v1437 = bitcast<f32>(v1436);
														var v1438 = v1428;
														var v1439 = v1427;
														var v1440 = v1426;
														var v1441 = v1425;
														var v1442 = v1424;
														var v1443 = v1423;
														var v1444 = v1422;
														var v1445 = v1421;
														var v1446 = v1420;
														if (!((v1337 - ((v1363 * (v1435 * v1437)) + ((v1361 * (v1431 * v1437)) + (v1362 * (v1433 * v1437))))) <= v1399)) {
															let v1447 = stack[v1429 * 4u + 135u];
															let v1448 = stack[v1429 * 4u + 134u];
															let v1449 = stack[v1429 * 4u + 133u];
															let v1450 = stack[v1429 * 4u + 132u];
															let v1451 = v1420 * 2u;
															stack[v1451 * 4u + 128u] = bitcast<u32>(v1428);
															stack[v1451 * 4u + 129u] = bitcast<u32>(v1427);
															stack[v1451 * 4u + 130u] = bitcast<u32>(v1426);
															stack[v1451 * 4u + 131u] = bitcast<u32>(v1425);
															stack[v1451 * 4u + 132u] = bitcast<u32>(v1424);
															stack[v1451 * 4u + 133u] = bitcast<u32>(v1423);
															stack[v1451 * 4u + 134u] = bitcast<u32>(v1422);
															stack[v1451 * 4u + 135u] = v1421;
															v1438 = v1431;
															v1439 = v1433;
															v1440 = v1435;
															v1441 = v1437;
															v1442 = bitcast<f32>(v1450);
															v1443 = bitcast<f32>(v1449);
															v1444 = bitcast<f32>(v1448);
															v1445 = v1447;
															v1446 = (v1420 + 1u);
														}
														let v1452 = (v1419 + 1u);
														if (v1452 == v940) {
															v1410 = v1438;
															v1411 = v1439;
															v1412 = v1440;
															v1413 = v1441;
															v1414 = v1442;
															v1415 = v1443;
															v1416 = v1444;
															v1417 = v1445;
															v1418 = v1446;
															break;
														}
														else {
															v1400 = v1452;
															v1401 = v1446;
															v1402 = v1445;
															v1403 = v1444;
															v1404 = v1443;
															v1405 = v1442;
															v1406 = v1441;
															v1407 = v1440;
															v1408 = v1439;
															v1409 = v1438;
															continue;
														}
													}
													v1390 = v1418;
													v1391 = v1417;
													v1392 = v1416;
													v1393 = v1415;
													v1394 = v1414;
													v1395 = v1413;
													v1396 = v1412;
													v1397 = v1411;
													v1398 = v1410;
												}
												var v1453 = v1390;
												if (v1390 < 4u) {
													let v1454 = v1390 * 2u;
													stack[v1454 * 4u + 128u] = bitcast<u32>(v1398);
													stack[v1454 * 4u + 129u] = bitcast<u32>(v1397);
													stack[v1454 * 4u + 130u] = bitcast<u32>(v1396);
													stack[v1454 * 4u + 131u] = bitcast<u32>(v1395);
													stack[v1454 * 4u + 132u] = bitcast<u32>(v1394);
													stack[v1454 * 4u + 133u] = bitcast<u32>(v1393);
													stack[v1454 * 4u + 134u] = bitcast<u32>(v1392);
													stack[v1454 * 4u + 135u] = v1391;
													v1453 = (v1390 + 1u);
												}
												v1389 = v1453;
											}
											var v1455 = v936;
											var v1456 = v937;
											var v1457 = v938;
											var v1458 = v939;
											if (v941 == 1u) {
												v1455 = v1341;
												v1456 = v1340;
												v1457 = v1339;
												v1458 = v1337;
											}
											let v1459 = (v941 + 1u);
											v1342 = v1459;
											v1343 = v1389;
											v1344 = v1458;
											v1345 = v1457;
											v1346 = v1456;
											v1347 = v1455;
											v1348 = (v1459 == 4u);
										}
										if v1348 {
											v931 = v1343;
											break;
										}
										else {
											v921 = v1341;
											v922 = v1340;
											v923 = v1339;
											v924 = v1337;
											v925 = v1347;
											v926 = v1346;
											v927 = v1345;
											v928 = v1344;
											v929 = v1343;
											v930 = v1342;
											continue;
										}
									}
									v915 = v931;
								}
								v819 = v915;
							}
							let v1460 = colliders_[v541 + 20u];
							let v1461 = colliders_[v541 + 21u];
							let v1462 = bitcast<f32>(v1461.y);
							let v1463 = bitcast<f32>(v1461.z);
							let v1464 = bitcast<f32>(v1461.w);
							let v1465 = colliders_[v541 + 19u];
							let v1466 = (v12 - bitcast<f32>(v1465.w));
							let v1467 = (v13 - bitcast<f32>(v1460.x));
							let v1468 = (v14 - bitcast<f32>(v1460.y));
							let v1469 = (bitcast<f32>(v1460.z) + ((v1463 * v1468) - (v1464 * v1467)));
							let v1470 = (bitcast<f32>(v1460.w) + ((v1464 * v1466) - (v1462 * v1468)));
							let v1471 = (bitcast<f32>(v1461.x) + ((v1462 * v1467) - (v1463 * v1466)));
							let v1472 = (sqrt(((v1471 * v1471) + ((v1469 * v1469) + (v1470 * v1470)))) * 2f);
							let v1473 = colliders_[v541 + 22u];
							let v1474 = (v811 - (v23 * v1472));
							let v1475 = min(v537, v1474);
							let v1476 = min(v539, (v1474 - select(3e+38f, (v34 * v1472), (v1473.w == 4294967295u))));
							let v1477 = (v536 + 1u);
							if (v1477 == v528) {
								v533 = v1475;
								v534 = v1476;
								v535 = v819;
								break;
							}
							else {
								v529 = v1477;
								v530 = v1475;
								v531 = v819;
								v532 = v1476;
								continue;
							}
						}
						v525 = v533;
						v526 = v535;
						v527 = v534;
					}
					let v1478 = (v162 + 8u);
					if (v166 <= v1478) {
						v154 = v525;
						v155 = v526;
						v156 = v527;
						v157 = v167;
						break;
					}
					else {
						v149 = (v158 + 4294967288u);
						v150 = v527;
						v151 = v526;
						v152 = v525;
						v153 = v1478;
						continue;
					}
				}
				v136 = select(v154, min(v156, v157), (v156 > v138));
				v137 = v155;
			}
			let v1479 = (v137 == 0u);
			let v1480 = (!v1479);
			var v1481 = v38;
			var v1482 = v39;
			var v1483 = v40;
			var v1484 = v41;
			var v1485 = v42;
			var v1486 = v43;
			if v1480 {
				let v1487 = signature_[12u].z;
				let v1488 = (v35 * 1.01f);
				let v1489 = signature_[13u].z;
				var v1490 = 0u;
				var v1491 = v38;
				var v1492 = v39;
				var v1493 = v40;
				var v1494 = v41;
				var v1495 = v42;
				var v1496 = v43;
				var v1497 = f32();
				var v1498 = f32();
				var v1499 = f32();
				var v1500 = f32();
				var v1501 = f32();
				var v1502 = f32();
				loop {
					let v1503 = v1490;
					let v1504 = v1491;
					let v1505 = v1492;
					let v1506 = v1493;
					let v1507 = v1494;
					let v1508 = v1495;
					let v1509 = v1496;
					let v1510 = v1503 * 2u;
					let v1511 = stack[v1510 * 4u + 135u];
					let v1512 = v1487 + v1511 * 25u;
					let v1513 = colliders_[v1512 + 22u];
					var v1514 = 0f;
					var v1515 = 0f;
					var v1516 = 0f;
					if (v1513.w != 4294967295u) {
						let v1517 = stack[v1510 * 4u + 131u];
						let v1518 = f32((bitcast<f32>(v1517) < v1488));
						let v1519 = v1489 * 2u + v1513.w * 77u;
						let v1520 = bodies_[v1519 + 71u];
						let v1521 = bodies_[v1519 + 72u];
						v1514 = (bitcast<f32>(v1520.y) * v1518);
						v1515 = (bitcast<f32>(v1521.x) * v1518);
						v1516 = (bitcast<f32>(v1521.y) * v1518);
					}
					let v1522 = (v1506 + v1514);
					let v1523 = (v1505 + v1515);
					let v1524 = (v1504 + v1516);
					let v1525 = (v1509 + (v23 * v1514));
					let v1526 = (v1508 + (v23 * v1515));
					let v1527 = (v1507 + (v23 * v1516));
					let v1528 = (v1503 + 1u);
					if (v1528 == v137) {
						v1497 = v1522;
						v1498 = v1523;
						v1499 = v1524;
						v1500 = v1525;
						v1501 = v1526;
						v1502 = v1527;
						break;
					}
					else {
						v1490 = v1528;
						v1491 = v1524;
						v1492 = v1523;
						v1493 = v1522;
						v1494 = v1527;
						v1495 = v1526;
						v1496 = v1525;
						continue;
					}
				}
				v1481 = v1499;
				v1482 = v1498;
				v1483 = v1497;
				v1484 = v1502;
				v1485 = v1501;
				v1486 = v1500;
			}
			let v1529 = min(v137, 2u);
			var v1530 = v1481;
			var v1531 = v1482;
			var v1532 = v1483;
			var v1533 = v1484;
			var v1534 = v1485;
			var v1535 = v1486;
			if v1480 {
				let v1536 = (v35 * 2f);
				let v1537 = signature_[12u].z;
				let v1538 = (v35 * 0.3f);
				let v1539 = signature_[14u].z;
				var v1540 = 0u;
				var v1541 = v1481;
				var v1542 = v1482;
				var v1543 = v1483;
				var v1544 = v1484;
				var v1545 = v1485;
				var v1546 = v1486;
				var v1547 = f32();
				var v1548 = f32();
				var v1549 = f32();
				var v1550 = f32();
				var v1551 = f32();
				var v1552 = f32();
				loop {
					let v1553 = v1540;
					let v1554 = v1541;
					let v1555 = v1542;
					let v1556 = v1543;
					let v1557 = v1544;
					let v1558 = v1545;
					let v1559 = v1546;
					var v1560 = 0u;
					var v1561 = v1554;
					var v1562 = v1555;
					var v1563 = v1556;
					var v1564 = v1557;
					var v1565 = v1558;
					var v1566 = v1559;
					var v1567 = f32();
					var v1568 = f32();
					var v1569 = f32();
					var v1570 = f32();
					var v1571 = f32();
					var v1572 = f32();
					loop {
						let v1573 = v1560;
						let v1574 = v1561;
						let v1575 = v1562;
						let v1576 = v1563;
						let v1577 = v1564;
						let v1578 = v1565;
						let v1579 = v1566;
						let v1580 = v1573 * 2u;
						let v1581 = stack[v1580 * 4u + 131u];
						let v1582 = bitcast<f32>(v1581);
						var v1583 = v1574;
						var v1584 = v1575;
						var v1585 = v1576;
						var v1586 = v1577;
						var v1587 = v1578;
						var v1588 = v1579;
						if (!((v1582 < 0f) | (v1582 > v1536))) {
							let v1589 = stack[v1580 * 4u + 135u];
							let v1590 = stack[v1580 * 4u + 130u];
							let v1591 = bitcast<f32>(v1590);
							let v1592 = stack[v1580 * 4u + 129u];
							let v1593 = bitcast<f32>(v1592);
							let v1594 = stack[v1580 * 4u + 128u];
							let v1595 = bitcast<f32>(v1594);
							let v1596 = v1537 + v1589 * 25u;
							let v1597 = colliders_[v1596 + 14u];
							let v1598 = colliders_[v1596 + 15u];
							let v1599 = (((v1595 * bitcast<f32>(v1597.z)) + (v1593 * bitcast<f32>(v1597.w))) + (v1591 * bitcast<f32>(v1598.x)));
							let v1600 = (((v1595 * bitcast<f32>(v1598.y)) + (v1593 * bitcast<f32>(v1598.z))) + (v1591 * bitcast<f32>(v1598.w)));
							let v1601 = colliders_[v1596 + 16u];
							let v1602 = (((v1595 * bitcast<f32>(v1601.x)) + (v1593 * bitcast<f32>(v1601.y))) + (v1591 * bitcast<f32>(v1601.z)));
							let v1603 = colliders_[v1596 + 17u];
							let v1604 = colliders_[v1596 + 18u];
							let v1605 = colliders_[v1596 + 19u];
							let v1606 = (((v1599 * bitcast<f32>(v1603.z)) + (v1600 * bitcast<f32>(v1604.y))) + (v1602 * bitcast<f32>(v1605.x)));
							let v1607 = (((v1599 * bitcast<f32>(v1603.w)) + (v1600 * bitcast<f32>(v1604.z))) + (v1602 * bitcast<f32>(v1605.y)));
							let v1608 = (((v1599 * bitcast<f32>(v1604.x)) + (v1600 * bitcast<f32>(v1604.w))) + (v1602 * bitcast<f32>(v1605.z)));
							let v1609 = bitcast<f32>(v1601.w);
							let v1610 = bitcast<f32>(v1603.x);
							let v1611 = bitcast<f32>(v1603.y);
							let v1612 = (((((v1579 - v12) * v1606) + ((v1578 - v13) * v1607)) + ((v1577 - v14) * v1608)) + ((((v1606 - v1595) * (v12 - v1609)) + ((v1607 - v1593) * (v13 - v1610))) + ((v1608 - v1591) * (v14 - v1611))));
							let v1613 = bitcast<f32>(v1605.w);
							let v1614 = colliders_[v1596 + 20u];
							let v1615 = bitcast<f32>(v1614.x);
							let v1616 = bitcast<f32>(v1614.y);
							let v1617 = (v1612 - (((v1606 * (v1613 - v1609)) + (v1607 * (v1615 - v1610))) + (v1608 * (v1616 - v1611))));
							let v1618 = colliders_[v1596 + 22u];
							let v1619 = bitcast<f32>(v1618.x);
							let v1620 = bitcast<f32>(v1618.y);
							var v1621 = v35;
							if (!select((v1620 >= 0f), true, (v1619 >= 0f))) {
								let v1622 = colliders_[v1596 + 23u];
								v1621 = select((-3e+38f), v1538, ((v1582 > 0f) & (v1622.x != 0u)));
							}
							let v1623 = ((v1621 - v1582) - v1617);
							var v1624 = v1574;
							var v1625 = v1575;
							var v1626 = v1576;
							var v1627 = v1577;
							var v1628 = v1578;
							var v1629 = v1579;
							if (!(v1623 <= 0f)) {
								let v1630 = (v1579 + (v1606 * v1623));
								let v1631 = (v1578 + (v1607 * v1623));
								let v1632 = (v1577 + (v1608 * v1623));
								let v1633 = colliders_[v1596 + 20u];
								let v1634 = colliders_[v1596 + 21u];
								let v1635 = bitcast<f32>(v1634.y);
								let v1636 = bitcast<f32>(v1634.z);
								let v1637 = bitcast<f32>(v1634.w);
								let v1638 = (v1630 - v1613);
								let v1639 = (v1631 - v1615);
								let v1640 = (v1632 - v1616);
								let v1641 = (v1576 - (bitcast<f32>(v1633.z) + ((v1640 * v1636) - (v1639 * v1637))));
								let v1642 = (v1575 - (bitcast<f32>(v1633.w) + ((v1638 * v1637) - (v1640 * v1635))));
								let v1643 = (v1574 - (bitcast<f32>(v1634.x) + ((v1639 * v1635) - (v1638 * v1636))));
								let v1644 = ((v1608 * v1643) + ((v1606 * v1641) + (v1607 * v1642)));
								var v1645 = 0f;
								var v1646 = 0f;
								var v1647 = 0f;
								var v1648 = v1574;
								var v1649 = v1575;
								var v1650 = v1576;
								if (!(v1644 >= 0f)) {
									let v1651 = ((max(v1620, 0f) + 1f) * (-v1644));
									let v1652 = (v1641 - (v1606 * v1644));
									let v1653 = (v1642 - (v1607 * v1644));
									let v1654 = (v1643 - (v1608 * v1644));
									let v1655 = (max(v1619, 0f) * v1651);
									let v1656 = ((v1654 * v1654) + ((v1652 * v1652) + (v1653 * v1653)));
									var v1657 = v1652;
									var v1658 = v1653;
									var v1659 = v1654;
									if (v1656 > (v1655 * v1655)) {
										let v1660 = (v1655 * inverseSqrt(v1656));
										v1657 = (v1652 * v1660);
										v1658 = (v1653 * v1660);
										v1659 = (v1654 * v1660);
									}
									let v1661 = ((v1606 * v1651) - v1657);
									let v1662 = ((v1607 * v1651) - v1658);
									let v1663 = ((v1608 * v1651) - v1659);
									let v1664 = (v1576 + v1661);
									let v1665 = (v1575 + v1662);
									let v1666 = (v1574 + v1663);
									let v1667 = colliders_[v1596 + 22u];
									let v1668 = bitcast<f32>(v1667.z);
									if (!(v1668 == 0f)) {
										if (!((((v1661 * v1661) + (v1662 * v1662)) + (v1663 * v1663)) == 0f)) {
											let v1669 = (1f / v1668);
											let v1670 = (v1669 * ((v1640 * v1662) - (v1639 * v1663)));
											let v1671 = (v1669 * ((v1638 * v1663) - (v1640 * v1661)));
											let v1672 = (((v1639 * v1661) - (v1638 * v1662)) * v1669);
											let v1673 = v1539 * 2u + v1589 * 31u;
											let v1674 = wide_from_float(min(max((v1661 * (-16777216f)), (-1e+15f)), 1e+15f));
											let v1675 = u32(atomicAdd(&impulse_sums_[v1673 * 2u], u32(v1674.x)));
											let v1676 = (u32((v1675 > (v1674.x ^ 4294967295u))) + vec2u(v1674.y >> 0u, 0u).x);
											if (v1676 != 0u) {
												atomicAdd(&impulse_sums_[v1673 * 2u + 1u], u32(v1676));
											}
											let v1677 = wide_from_float(min(max((v1662 * (-16777216f)), (-1e+15f)), 1e+15f));
											let v1678 = u32(atomicAdd(&impulse_sums_[v1673 * 2u + 2u], u32(v1677.x)));
											let v1679 = (u32((v1678 > (v1677.x ^ 4294967295u))) + vec2u(v1677.y >> 0u, 0u).x);
											if (v1679 != 0u) {
												atomicAdd(&impulse_sums_[v1673 * 2u + 3u], u32(v1679));
											}
											let v1680 = wide_from_float(min(max((v1663 * (-16777216f)), (-1e+15f)), 1e+15f));
											let v1681 = u32(atomicAdd(&impulse_sums_[v1673 * 2u + 4u], u32(v1680.x)));
											let v1682 = (u32((v1681 > (v1680.x ^ 4294967295u))) + vec2u(v1680.y >> 0u, 0u).x);
											if (v1682 != 0u) {
												atomicAdd(&impulse_sums_[v1673 * 2u + 5u], u32(v1682));
											}
											let v1683 = wide_from_float(min(max((v1670 * 16777216f), (-1e+15f)), 1e+15f));
											let v1684 = u32(atomicAdd(&impulse_sums_[v1673 * 2u + 6u], u32(v1683.x)));
											let v1685 = (u32((v1684 > (v1683.x ^ 4294967295u))) + vec2u(v1683.y >> 0u, 0u).x);
											if (v1685 != 0u) {
												atomicAdd(&impulse_sums_[v1673 * 2u + 7u], u32(v1685));
											}
											let v1686 = wide_from_float(min(max((v1671 * 16777216f), (-1e+15f)), 1e+15f));
											let v1687 = u32(atomicAdd(&impulse_sums_[v1673 * 2u + 8u], u32(v1686.x)));
											let v1688 = (u32((v1687 > (v1686.x ^ 4294967295u))) + vec2u(v1686.y >> 0u, 0u).x);
											if (v1688 != 0u) {
												atomicAdd(&impulse_sums_[v1673 * 2u + 9u], u32(v1688));
											}
											let v1689 = wide_from_float(min(max((v1672 * 16777216f), (-1e+15f)), 1e+15f));
											let v1690 = u32(atomicAdd(&impulse_sums_[v1673 * 2u + 10u], u32(v1689.x)));
											let v1691 = (u32((v1690 > (v1689.x ^ 4294967295u))) + vec2u(v1689.y >> 0u, 0u).x);
											if (v1691 != 0u) {
												atomicAdd(&impulse_sums_[v1673 * 2u + 11u], u32(v1691));
											}
										}
									}
									v1645 = v1659;
									v1646 = v1658;
									v1647 = v1657;
									v1648 = v1666;
									v1649 = v1665;
									v1650 = v1664;
								}
								v1624 = v1648;
								v1625 = v1649;
								v1626 = v1650;
								v1627 = (v1632 - (v23 * v1645));
								v1628 = (v1631 - (v23 * v1646));
								v1629 = (v1630 - (v23 * v1647));
							}
							v1583 = v1624;
							v1584 = v1625;
							v1585 = v1626;
							v1586 = v1627;
							v1587 = v1628;
							v1588 = v1629;
						}
						let v1692 = (v1573 + 1u);
						if (v1692 == v137) {
							v1567 = v1583;
							v1568 = v1584;
							v1569 = v1585;
							v1570 = v1586;
							v1571 = v1587;
							v1572 = v1588;
							break;
						}
						else {
							v1560 = v1692;
							v1561 = v1583;
							v1562 = v1584;
							v1563 = v1585;
							v1564 = v1586;
							v1565 = v1587;
							v1566 = v1588;
							continue;
						}
					}
					let v1693 = (v1553 + 1u);
					if (v1693 == v1529) {
						v1547 = v1567;
						v1548 = v1568;
						v1549 = v1569;
						v1550 = v1570;
						v1551 = v1571;
						v1552 = v1572;
						break;
					}
					else {
						v1540 = v1693;
						v1541 = v1567;
						v1542 = v1568;
						v1543 = v1569;
						v1544 = v1570;
						v1545 = v1571;
						v1546 = v1572;
						continue;
					}
				}
				v1530 = v1547;
				v1531 = v1548;
				v1532 = v1549;
				v1533 = v1550;
				v1534 = v1551;
				v1535 = v1552;
			}
			let v1694 = (v1535 - v12);
			let v1695 = (v1534 - v13);
			let v1696 = (v1533 - v14);
			var v1697 = v1530;
			var v1698 = v1531;
			var v1699 = v1532;
			var v1700 = v1533;
			var v1701 = v1534;
			var v1702 = v1535;
			if (sqrt((((v1694 * v1694) + (v1695 * v1695)) + (v1696 * v1696))) > (v136 - (v35 * 0.25f))) {
				let v1703 = (select(0.1f, 0.25f, v21) * v35);
				let v1704 = (v1703 * v1703);
				let v1705 = (v1703 * 2f);
				let v1706 = (v1703 * 0.99f);
				let v1707 = (signature_[13u].x != 0u);
				let v1708 = bitcast<f32>(signature_[10u].x);
				let v1709 = bitcast<f32>(signature_[10u].y);
				let v1710 = bitcast<f32>(signature_[10u].z);
				let v1711 = bitcast<f32>(signature_[10u].w);
				let v1712 = bitcast<f32>(signature_[11u].x);
				let v1713 = bitcast<f32>(signature_[11u].y);
				let v1714 = signature_[11u].z;
				let v1715 = signature_[12u].z;
				let v1716 = (!((signature_[8u].z == 0u) & (signature_[9u].x == 0u)));
				let v1717 = signature_[9u].z;
				let v1718 = v1717 + ((v17.w >> 24u) & 15u) * 5u;
				let v1719 = signature_[14u].z;
				var v1720 = 0u;
				var v1721 = v1530;
				var v1722 = v1531;
				var v1723 = v1532;
				var v1724 = v1533;
				var v1725 = v1534;
				var v1726 = v1535;
				var v1727 = 4294967295u;
				var v1728 = u32();
				var v1729 = f32();
				var v1730 = f32();
				var v1731 = f32();
				var v1732 = f32();
				var v1733 = f32();
				var v1734 = f32();
				var v1735 = u32();
				loop {
					let v1736 = v1720;
					let v1737 = v1721;
					let v1738 = v1722;
					let v1739 = v1723;
					let v1740 = v1724;
					let v1741 = v1725;
					let v1742 = v1726;
					let v1743 = v1727;
					let v1744 = min(v12, v1742);
					let v1745 = min(v13, v1741);
					let v1746 = min(v14, v1740);
					let v1747 = max(v12, v1742);
					let v1748 = max(v13, v1741);
					let v1749 = max(v14, v1740);
					var v1750 = v1742;
					var v1751 = v1741;
					var v1752 = v1740;
					var v1753 = 4294967295u;
					var v1754 = 0f;
					var v1755 = 0f;
					var v1756 = 0f;
					if v1707 {
						let v1757 = max(max((v1708 - v1747), ((v1744 - v1711) + 0f)), 0f);
						let v1758 = max(max((v1709 - v1748), ((v1745 - v1712) + 0f)), 0f);
						let v1759 = max(max((v1710 - v1749), ((v1746 - v1713) + 0f)), 0f);
						var v1760 = 0f;
						var v1761 = 0f;
						var v1762 = 0f;
						var v1763 = 4294967295u;
						var v1764 = v1740;
						var v1765 = v1741;
						var v1766 = v1742;
						if (!(((v1759 * v1759) + ((v1758 * v1758) + (v1757 * v1757))) >= v1704)) {
							let v1767 = collider_bvh_[v1714];
							let v1768 = collider_bvh_[v1714 + 1u];
							let v1769 = max(max((bitcast<f32>(v1767.x) - v1747), ((v1744 - bitcast<f32>(v1768.x)) + 0f)), 0f);
							let v1770 = max(max((bitcast<f32>(v1767.y) - v1748), ((v1745 - bitcast<f32>(v1768.y)) + 0f)), 0f);
							let v1771 = max(max((bitcast<f32>(v1767.z) - v1749), ((v1746 - bitcast<f32>(v1768.z)) + 0f)), 0f);
							let v1772 = (v1743 != 4294967295u);
							let v1773 = v1715 + v1743 * 25u;
							let v1774 = (v1736 == 3u);
							let v1775 = (!v1774);
							var v1776 = v1742;
							var v1777 = v1741;
							var v1778 = v1740;
							var v1779 = 4294967295u;
							var v1780 = 1f;
							var v1781 = 0f;
							var v1782 = 0f;
							var v1783 = 0f;
							var v1784 = (((v1769 * v1769) + (v1770 * v1770)) + (v1771 * v1771));
							var v1785 = (v1768.w | (v1767.w << 3u));
							var v1786 = 0u;
							var v1787 = f32();
							var v1788 = f32();
							var v1789 = f32();
							var v1790 = u32();
							var v1791 = f32();
							var v1792 = f32();
							var v1793 = f32();
							loop {
								let v1794 = v1776;
								let v1795 = v1777;
								let v1796 = v1778;
								let v1797 = v1779;
								let v1798 = v1780;
								let v1799 = v1781;
								let v1800 = v1782;
								let v1801 = v1783;
								let v1802 = v1784;
								let v1803 = v1785;
								let v1804 = v1786;
								let v1805 = (v1802 < v1704);
								let v1806 = (v1803 & 7u);
								var v1807 = v1803;
								var v1808 = v1804;
								var v1809 = v1805;
								var v1810 = v1806;
								if (v1805 & (v1806 == 0u)) {
									var v1811 = v1804;
									var v1812 = v1803;
									var v1813 = u32();
									var v1814 = bool();
									var v1815 = u32();
									var v1816 = u32();
									loop {
										let v1817 = v1811;
										let v1818 = v1812;
										let v1819 = v1714 + (v1818 >> 3u) * 2u;
										let v1820 = collider_bvh_[v1819];
										let v1821 = collider_bvh_[v1819 + 1u];
										let v1822 = (v1821.w | (v1820.w << 3u));
										let v1823 = max(max((bitcast<f32>(v1820.x) - v1747), ((v1744 - bitcast<f32>(v1821.x)) + 0f)), 0f);
										let v1824 = max(max((bitcast<f32>(v1820.y) - v1748), ((v1745 - bitcast<f32>(v1821.y)) + 0f)), 0f);
										let v1825 = max(max((bitcast<f32>(v1820.z) - v1749), ((v1746 - bitcast<f32>(v1821.z)) + 0f)), 0f);
										let v1826 = (((v1823 * v1823) + (v1824 * v1824)) + (v1825 * v1825));
										let v1827 = collider_bvh_[v1819 + 2u];
										let v1828 = collider_bvh_[v1819 + 3u];
										let v1829 = (v1828.w | (v1827.w << 3u));
										let v1830 = max(max((bitcast<f32>(v1827.x) - v1747), ((v1744 - bitcast<f32>(v1828.x)) + 0f)), 0f);
										let v1831 = max(max((bitcast<f32>(v1827.y) - v1748), ((v1745 - bitcast<f32>(v1828.y)) + 0f)), 0f);
										let v1832 = max(max((bitcast<f32>(v1827.z) - v1749), ((v1746 - bitcast<f32>(v1828.z)) + 0f)), 0f);
										let v1833 = (((v1830 * v1830) + (v1831 * v1831)) + (v1832 * v1832));
										let v1834 = (v1826 <= v1833);
										let v1835 = select(v1826, v1833, v1834);
										let v1836 = select(v1829, v1822, v1834);
										let v1837 = select(v1833, v1826, v1834);
										var v1838 = v1817;
										if (v1835 < v1704) {
											stack[v1817 * 2u + 64u] = select(v1822, v1829, v1834);
											stack[v1817 * 2u + 65u] = bitcast<u32>(v1835);
											v1838 = (v1817 + 1u);
										}
										let v1839 = (v1837 < v1704);
										let v1840 = (v1836 & 7u);
										if (!(v1839 & (v1840 == 0u))) {
											v1813 = v1838;
											v1814 = v1839;
											v1815 = v1840;
											v1816 = v1836;
											break;
										}
										else {
											v1811 = v1838;
											v1812 = v1836;
											continue;
										}
									}
									v1807 = v1816;
									v1808 = v1813;
									v1809 = v1814;
									v1810 = v1815;
								}
								var v1841 = v1801;
								var v1842 = v1800;
								var v1843 = v1799;
								var v1844 = v1798;
								var v1845 = v1797;
								var v1846 = v1796;
								var v1847 = v1795;
								var v1848 = v1794;
								if (v1809 & (v1810 != 0u)) {
									let v1849 = (v1807 >> 3u);
									var v1850 = 0u;
									var v1851 = v1801;
									var v1852 = v1800;
									var v1853 = v1799;
									var v1854 = v1798;
									var v1855 = v1797;
									var v1856 = v1796;
									var v1857 = v1795;
									var v1858 = v1794;
									var v1859 = f32();
									var v1860 = f32();
									var v1861 = f32();
									var v1862 = u32();
									var v1863 = f32();
									var v1864 = f32();
									var v1865 = f32();
									var v1866 = f32();
									loop {
										let v1867 = v1850;
										let v1868 = v1851;
										let v1869 = v1852;
										let v1870 = v1853;
										let v1871 = v1854;
										let v1872 = v1855;
										let v1873 = v1856;
										let v1874 = v1857;
										let v1875 = v1858;
										let v1876 = (v1867 + v1849);
										var v1877 = true;
										if v1772 {
											var v1878 = false;
											if (v1876 != v1743) {
												let v1879 = v1715 + v1876 * 25u;
												let v1880 = colliders_[v1879 + 20u];
												let v1881 = bitcast<f32>(v1880.z);
												let v1882 = bitcast<f32>(v1880.w);
												let v1883 = colliders_[v1879 + 21u];
												let v1884 = bitcast<f32>(v1883.x);
												let v1885 = bitcast<f32>(v1883.y);
												let v1886 = bitcast<f32>(v1883.z);
												let v1887 = bitcast<f32>(v1883.w);
												let v1888 = colliders_[v1879 + 22u];
												var v1889 = 3e+38f;
												if (!((v1888.w == 4294967295u) & (((((v1881 * v1881) + (v1882 * v1882)) + (v1884 * v1884)) + (((v1885 * v1885) + (v1886 * v1886)) + (v1887 * v1887))) == 0f))) {
													let v1890 = colliders_[v1879 + 24u];
													let v1891 = bitcast<f32>(v1890.y);
													let v1892 = bitcast<f32>(v1890.z);
													let v1893 = bitcast<f32>(v1890.w);
													let v1894 = (((v1891 * v1891) + (v1892 * v1892)) + (v1893 * v1893));
													v1889 = select(1.5e+38f, sqrt(v1894), (v1894 > 0f));
												}
												let v1895 = colliders_[v1773 + 20u];
												let v1896 = bitcast<f32>(v1895.z);
												let v1897 = bitcast<f32>(v1895.w);
												let v1898 = colliders_[v1773 + 21u];
												let v1899 = bitcast<f32>(v1898.x);
												let v1900 = bitcast<f32>(v1898.y);
												let v1901 = bitcast<f32>(v1898.z);
												let v1902 = bitcast<f32>(v1898.w);
												let v1903 = colliders_[v1773 + 22u];
												var v1904 = 3e+38f;
												if (!((v1903.w == 4294967295u) & (((((v1896 * v1896) + (v1897 * v1897)) + (v1899 * v1899)) + (((v1900 * v1900) + (v1901 * v1901)) + (v1902 * v1902))) == 0f))) {
													let v1905 = colliders_[v1773 + 24u];
													let v1906 = bitcast<f32>(v1905.y);
													let v1907 = bitcast<f32>(v1905.z);
													let v1908 = bitcast<f32>(v1905.w);
													let v1909 = (((v1906 * v1906) + (v1907 * v1907)) + (v1908 * v1908));
													v1904 = select(1.5e+38f, sqrt(v1909), (v1909 > 0f));
												}
												v1878 = (!(v1889 < v1904));
											}
											v1877 = v1878;
										}
										var v1910 = v1875;
										var v1911 = v1874;
										var v1912 = v1873;
										var v1913 = v1872;
										var v1914 = v1871;
										var v1915 = v1870;
										var v1916 = v1869;
										var v1917 = v1868;
										if v1877 {
											let v1918 = v1715 + v1876 * 25u;
											var v1919 = v1918 + 23u;
											var v1920 = 0u;
											var v1921 = false;
											var v1922 = false;
											var v1923 = false;
											var v1924 = true;
											if v1716 {
												let v1925 = colliders_[v1918 + 23u];
												var v1926 = false;
												var v1927 = false;
												var v1928 = true;
												if (!(bitcast<f32>(v1925.y) > 0f)) {
													v1926 = true;
													v1927 = v22;
													v1928 = false;
												}
												v1919 = v1718 + 4u;
												v1920 = 1u;
												v1921 = v1926;
												v1922 = v1927;
												v1923 = v1928;
												v1924 = false;
											}
											var v1929 = v1923;
											if v1924 {
												v1929 = true;
											}
											var v1930 = bool();
											var v1931 = false;
											var v1932 = v1922;
											if v1929 {
												let v1933 = colliders_[v1919];
												let v1934 = (select(v1933.x, materials_[v1919].x, v1920 == 1u) == 0u);
												v1930 = v1934;
												v1931 = true;
												v1932 = (!(v21 | v1934));
											}
											var v1935 = v1930;
											var v1936 = v1921;
											var v1937 = v1931;
											if v1932 {
												let v1938 = colliders_[v1918 + 16u];
												let v1939 = colliders_[v1918 + 17u];
												let v1940 = (v12 - bitcast<f32>(v1938.w));
												let v1941 = (v13 - bitcast<f32>(v1939.x));
												let v1942 = (v14 - bitcast<f32>(v1939.y));
												let v1943 = colliders_[v1918 + 14u];
												let v1944 = colliders_[v1918 + 15u];
												let v1945 = (((v1940 * bitcast<f32>(v1943.z)) + (v1941 * bitcast<f32>(v1943.w))) + (v1942 * bitcast<f32>(v1944.x)));
												let v1946 = (((v1940 * bitcast<f32>(v1944.y)) + (v1941 * bitcast<f32>(v1944.z))) + (v1942 * bitcast<f32>(v1944.w)));
												let v1947 = (((v1940 * bitcast<f32>(v1938.x)) + (v1941 * bitcast<f32>(v1938.y))) + (v1942 * bitcast<f32>(v1938.z)));
												let v1948 = colliders_[v1918 + 19u];
												let v1949 = bitcast<f32>(v1948.w);
												let v1950 = colliders_[v1918 + 20u];
												let v1951 = bitcast<f32>(v1950.x);
												let v1952 = bitcast<f32>(v1950.y);
												let v1953 = bitcast<f32>(v1939.z);
												let v1954 = bitcast<f32>(v1939.w);
												let v1955 = colliders_[v1918 + 18u];
												let v1956 = bitcast<f32>(v1955.x);
												let v1957 = bitcast<f32>(v1955.y);
												let v1958 = bitcast<f32>(v1955.z);
												let v1959 = bitcast<f32>(v1955.w);
												let v1960 = bitcast<f32>(v1948.x);
												let v1961 = bitcast<f32>(v1948.y);
												let v1962 = bitcast<f32>(v1948.z);
												let v1963 = (v1949 + (((v1945 * v1953) + (v1946 * v1957)) + (v1947 * v1960)));
												let v1964 = (v1951 + (((v1945 * v1954) + (v1946 * v1958)) + (v1947 * v1961)));
												let v1965 = (v1952 + (((v1945 * v1956) + (v1946 * v1959)) + (v1947 * v1962)));
												let v1966 = colliders_[v1918 + 2u];
												var v1967 = bool();
												var v1968 = false;
												var v1969 = true;
												if (v1966.x != 5u) {
													let v1970 = (v1963 - v1949);
													let v1971 = (v1964 - v1951);
													let v1972 = (v1965 - v1952);
													let v1973 = (((v1953 * v1970) + (v1954 * v1971)) + (v1956 * v1972));
													let v1974 = (((v1957 * v1970) + (v1958 * v1971)) + (v1959 * v1972));
													let v1975 = (((v1960 * v1970) + (v1961 * v1971)) + (v1962 * v1972));
													let v1976 = colliders_[v1918 + 2u];
													let v1977 = bitcast<f32>(v1976.y);
													let v1978 = bitcast<f32>(v1976.z);
													let v1979 = bitcast<f32>(v1976.w);
													var v1980 = f32();
													var v1981 = false;
													var v1982 = true;
													if (i32(v1966.x) >= i32(2u)) {
														var v1983 = f32();
														var v1984 = false;
														var v1985 = true;
														if (i32(v1966.x) >= i32(3u)) {
															var v1986 = f32();
															var v1987 = true;
															if (v1966.x == 3u) {
																let v1988 = (v1974 - min(max(v1974, (v1977 - v1978)), (v1978 - v1977)));
																v1986 = (sqrt(((v1975 * v1975) + ((v1973 * v1973) + (v1988 * v1988)))) - v1977);
																v1987 = false;
															}
															v1983 = v1986;
															v1984 = v1987;
															v1985 = false;
														}
														var v1989 = v1983;
														if v1985 {
															let v1990 = (abs(sqrt(((v1973 * v1973) + (v1975 * v1975)))) - v1977);
															let v1991 = (abs(v1974) - v1978);
															let v1992 = max(v1990, 0f);
															let v1993 = max(v1991, 0f);
															let v1994 = sqrt(((v1992 * v1992) + (v1993 * v1993)));
															var v1995 = v1994;
															if (!(v1994 > 1e-12f)) {
																v1995 = select(v1991, select((-1e+30f), v1990, (v1990 >= (-1e+30f))), ((!(v1991 >= v1990)) | (!(v1991 >= (-1e+30f)))));
															}
															v1989 = v1995;
														}
														v1980 = v1989;
														v1981 = v1984;
														v1982 = false;
													}
													var v1996 = v1980;
													var v1997 = false;
													var v1998 = v1981;
													if v1982 {
														var v1999 = f32();
														var v2000 = true;
														if (i32(v1966.x) >= i32(1u)) {
															let v2001 = (abs(v1973) - v1977);
															let v2002 = (abs(v1974) - v1978);
															let v2003 = (abs(v1975) - v1979);
															let v2004 = max(v2001, 0f);
															let v2005 = max(v2002, 0f);
															let v2006 = max(v2003, 0f);
															let v2007 = sqrt((((v2004 * v2004) + (v2005 * v2005)) + (v2006 * v2006)));
															var v2008 = v2007;
															if (!(v2007 > 1e-12f)) {
																v2008 = select(v2002, select(v2003, v2001, (v2001 >= v2003)), select((!(v2002 >= v2003)), true, (!(v2002 >= v2001))));
															}
															v1999 = v2008;
															v2000 = false;
														}
														var v2009 = false;
														var v2010 = v1981;
														if v2000 {
															v2009 = true;
															v2010 = (v1966.x != 0u);
														}
														v1996 = v1999;
														v1997 = v2009;
														v1998 = v2010;
													}
													var v2011 = v1996;
													var v2012 = v1997;
													if v1998 {
														v2011 = (((v1973 * v1977) + (v1974 * v1978)) + (v1975 * v1979));
														v2012 = false;
													}
													var v2013 = v2011;
													if v2012 {
														v2013 = (sqrt(((v1975 * v1975) + ((v1973 * v1973) + (v1974 * v1974)))) - v1977);
													}
													v1967 = (v2013 <= 0f);
													v1968 = true;
													v1969 = false;
												}
												var v2014 = v1967;
												var v2015 = false;
												var v2016 = v1968;
												if v1969 {
													let v2017 = colliders_[v1918 + 8u];
													let v2018 = (v2017.y == 0u);
													var v2019 = false;
													var v2020 = (!v2018);
													if v2018 {
														let v2021 = colliders_[v1918 + 13u];
														v2019 = true;
														v2020 = (v2021.w == 1u);
													}
													var v2022 = bool();
													var v2023 = v2019;
													var v2024 = v1968;
													if v2020 {
														var v2025 = v1876;
														var v2026 = 0f;
														var v2027 = f32();
														loop {
															let v2028 = v2025;
															let v2029 = v2026;
															let v2030 = v1715 + v2028 * 25u;
															let v2031 = colliders_[v2030 + 19u];
															let v2032 = colliders_[v2030 + 20u];
															let v2033 = (v1963 - bitcast<f32>(v2031.w));
															let v2034 = (v1964 - bitcast<f32>(v2032.x));
															let v2035 = (v1965 - bitcast<f32>(v2032.y));
															let v2036 = colliders_[v2030 + 17u];
															let v2037 = bitcast<f32>(v2036.z);
															let v2038 = bitcast<f32>(v2036.w);
															let v2039 = colliders_[v2030 + 18u];
															let v2040 = bitcast<f32>(v2039.x);
															let v2041 = (((v2033 * v2037) + (v2034 * v2038)) + (v2035 * v2040));
															let v2042 = bitcast<f32>(v2039.y);
															let v2043 = bitcast<f32>(v2039.z);
															let v2044 = bitcast<f32>(v2039.w);
															let v2045 = (((v2033 * v2042) + (v2034 * v2043)) + (v2035 * v2044));
															let v2046 = bitcast<f32>(v2031.x);
															let v2047 = bitcast<f32>(v2031.y);
															let v2048 = bitcast<f32>(v2031.z);
															let v2049 = (((v2033 * v2046) + (v2034 * v2047)) + (v2035 * v2048));
															let v2050 = colliders_[v2030 + 5u];
															let v2051 = bitcast<f32>(v2050.y);
															let v2052 = bitcast<f32>(v2050.z);
															let v2053 = bitcast<f32>(v2050.w);
															let v2054 = colliders_[v2030 + 6u];
															let v2055 = bitcast<f32>(v2054.x);
															let v2056 = bitcast<f32>(v2054.y);
															let v2057 = bitcast<f32>(v2054.z);
															let v2058 = bitcast<f32>(v2054.w);
															let v2059 = colliders_[v2030 + 7u];
															let v2060 = bitcast<f32>(v2059.x);
															let v2061 = bitcast<f32>(v2059.y);
															let v2062 = (((v2041 * v2051) + (v2045 * v2055)) + (v2049 * v2058));
															let v2063 = (((v2041 * v2052) + (v2045 * v2056)) + (v2049 * v2060));
															let v2064 = (((v2041 * v2053) + (v2045 * v2057)) + (v2049 * v2061));
															let v2065 = (((v2037 * 0.1373f) + v2038) + (v2040 * 0.2718f));
															let v2066 = (((v2042 * 0.1373f) + v2043) + (v2044 * 0.2718f));
															let v2067 = (((v2046 * 0.1373f) + v2047) + (v2048 * 0.2718f));
															let v2068 = (((v2065 * v2051) + (v2066 * v2055)) + (v2067 * v2058));
															let v2069 = (((v2065 * v2052) + (v2066 * v2056)) + (v2067 * v2060));
															let v2070 = (((v2065 * v2053) + (v2066 * v2057)) + (v2067 * v2061));
															let v2071 = (select(1f, (-1f), (v2068 < 0f)) / max(abs(v2068), 1e-12f));
															let v2072 = (select(1f, (-1f), (v2069 < 0f)) / max(abs(v2069), 1e-12f));
															let v2073 = (select(1f, (-1f), (v2070 < 0f)) / max(abs(v2070), 1e-12f));
															let v2074 = inverseSqrt(((((v2068 * v2068) + (v2069 * v2069)) + (v2070 * v2070)) + 1e-30f));
															let v2075 = (v2068 * v2074);
															let v2076 = (v2069 * v2074);
															let v2077 = (v2074 * v2070);
															let v2078 = (abs(v2077) < 0.7f);
															let v2079 = select(1f, 0f, v2078);
															let v2080 = select(0f, 1f, v2078);
															let v2081 = ((v2076 * v2080) - (v2077 * 0f));
															let v2082 = ((v2077 * v2079) - (v2075 * v2080));
															let v2083 = ((v2075 * 0f) - (v2076 * v2079));
															let v2084 = inverseSqrt((((v2083 * v2083) + ((v2081 * v2081) + (v2082 * v2082))) + 1e-30f));
															let v2085 = (v2084 * v2081);
															let v2086 = (v2084 * v2082);
															let v2087 = (v2084 * v2083);
															let v2088 = ((v2077 * v2086) - (v2076 * v2087));
															let v2089 = ((v2075 * v2087) - (v2077 * v2085));
															let v2090 = ((v2076 * v2085) - (v2075 * v2086));
															let v2091 = colliders_[v2030];
															let v2092 = pool_[v2091.x];
															let v2093 = pool_[v2091.x + 1u];
															let v2094 = (v2071 * (bitcast<f32>(v2092.x) - v2062));
															let v2095 = (v2072 * (bitcast<f32>(v2092.y) - v2063));
															let v2096 = (v2073 * (bitcast<f32>(v2092.z) - v2064));
															let v2097 = (v2071 * (bitcast<f32>(v2093.x) - v2062));
															let v2098 = (v2072 * (bitcast<f32>(v2093.y) - v2063));
															let v2099 = (v2073 * (bitcast<f32>(v2093.z) - v2064));
															var v2100 = 0u;
															var v2101 = (max(max(min(v2094, v2097), min(v2095, v2098)), max(min(v2096, v2099), 0f)) - (min(min(max(v2094, v2097), max(v2095, v2098)), max(v2096, v2099)) * 1.0001f));
															var v2102 = (v2093.w | (v2092.w << 3u));
															var v2103 = 0u;
															var v2104 = u32();
															loop {
																let v2105 = v2100;
																let v2106 = v2101;
																let v2107 = v2102;
																let v2108 = v2103;
																let v2109 = (v2106 < 1e-30f);
																let v2110 = (v2107 & 7u);
																var v2111 = v2107;
																var v2112 = v2108;
																var v2113 = v2109;
																var v2114 = v2110;
																if (v2109 & (v2110 == 0u)) {
																	var v2115 = v2108;
																	var v2116 = v2107;
																	var v2117 = u32();
																	var v2118 = bool();
																	var v2119 = u32();
																	var v2120 = u32();
																	loop {
																		let v2121 = v2115;
																		let v2122 = v2116;
																		let v2123 = v2091.x + (v2122 >> 3u) * 2u;
																		let v2124 = pool_[v2123];
																		let v2125 = pool_[v2123 + 1u];
																		let v2126 = (v2125.w | (v2124.w << 3u));
																		let v2127 = (v2071 * (bitcast<f32>(v2124.x) - v2062));
																		let v2128 = (v2072 * (bitcast<f32>(v2124.y) - v2063));
																		let v2129 = (v2073 * (bitcast<f32>(v2124.z) - v2064));
																		let v2130 = (v2071 * (bitcast<f32>(v2125.x) - v2062));
																		let v2131 = (v2072 * (bitcast<f32>(v2125.y) - v2063));
																		let v2132 = (v2073 * (bitcast<f32>(v2125.z) - v2064));
																		let v2133 = (max(max(min(v2127, v2130), min(v2128, v2131)), max(min(v2129, v2132), 0f)) - (min(min(max(v2127, v2130), max(v2128, v2131)), max(v2129, v2132)) * 1.0001f));
																		let v2134 = pool_[v2123 + 2u];
																		let v2135 = pool_[v2123 + 3u];
																		let v2136 = (v2135.w | (v2134.w << 3u));
																		let v2137 = (v2071 * (bitcast<f32>(v2134.x) - v2062));
																		let v2138 = (v2072 * (bitcast<f32>(v2134.y) - v2063));
																		let v2139 = (v2073 * (bitcast<f32>(v2134.z) - v2064));
																		let v2140 = (v2071 * (bitcast<f32>(v2135.x) - v2062));
																		let v2141 = (v2072 * (bitcast<f32>(v2135.y) - v2063));
																		let v2142 = (v2073 * (bitcast<f32>(v2135.z) - v2064));
																		let v2143 = (max(max(min(v2137, v2140), min(v2138, v2141)), max(min(v2139, v2142), 0f)) - (min(min(max(v2137, v2140), max(v2138, v2141)), max(v2139, v2142)) * 1.0001f));
																		let v2144 = (v2133 <= v2143);
																		let v2145 = select(v2133, v2143, v2144);
																		let v2146 = select(v2136, v2126, v2144);
																		let v2147 = select(v2143, v2133, v2144);
																		var v2148 = v2121;
																		if (v2145 < 1e-30f) {
																			stack[v2121 * 2u] = select(v2126, v2136, v2144);
																			stack[v2121 * 2u + 1u] = bitcast<u32>(v2145);
																			v2148 = (v2121 + 1u);
																		}
																		let v2149 = (v2147 < 1e-30f);
																		let v2150 = (v2146 & 7u);
																		if (!(v2149 & (v2150 == 0u))) {
																			v2117 = v2148;
																			v2118 = v2149;
																			v2119 = v2150;
																			v2120 = v2146;
																			break;
																		}
																		else {
																			v2115 = v2148;
																			v2116 = v2146;
																			continue;
																		}
																	}
																	v2111 = v2120;
																	v2112 = v2117;
																	v2113 = v2118;
																	v2114 = v2119;
																}
																var v2151 = v2105;
																if (v2113 & (v2114 != 0u)) {
																	let v2152 = (v2111 >> 3u);
																	let v2153 = colliders_[v2030];
																	var v2154 = 0u;
																	var v2155 = v2105;
																	var v2156 = u32();
																	loop {
																		let v2157 = v2154;
																		let v2158 = v2155;
																		let v2159 = v2153.z + u32(i32(((v2157 + v2152) * 48u)) >> 4u);
																		let v2160 = pool_[v2159];
																		let v2161 = (bitcast<f32>(v2160.x) - v2062);
																		let v2162 = (bitcast<f32>(v2160.y) - v2063);
																		let v2163 = (bitcast<f32>(v2160.z) - v2064);
																		let v2164 = (((v2085 * v2161) + (v2086 * v2162)) + (v2087 * v2163));
																		let v2165 = (((v2075 * v2161) + (v2076 * v2162)) + (v2077 * v2163));
																		let v2166 = (((v2088 * v2161) + (v2089 * v2162)) + (v2090 * v2163));
																		let v2167 = pool_[v2159 + 1u];
																		let v2168 = (bitcast<f32>(v2167.x) - v2062);
																		let v2169 = (bitcast<f32>(v2167.y) - v2063);
																		let v2170 = (bitcast<f32>(v2167.z) - v2064);
																		let v2171 = (((v2085 * v2168) + (v2086 * v2169)) + (v2087 * v2170));
																		let v2172 = (((v2075 * v2168) + (v2076 * v2169)) + (v2077 * v2170));
																		let v2173 = (((v2088 * v2168) + (v2089 * v2169)) + (v2090 * v2170));
																		let v2174 = pool_[v2159 + 2u];
																		let v2175 = (bitcast<f32>(v2174.x) - v2062);
																		let v2176 = (bitcast<f32>(v2174.y) - v2063);
																		let v2177 = (bitcast<f32>(v2174.z) - v2064);
																		let v2178 = (((v2085 * v2175) + (v2086 * v2176)) + (v2087 * v2177));
																		let v2179 = (((v2075 * v2175) + (v2076 * v2176)) + (v2077 * v2177));
																		let v2180 = (((v2088 * v2175) + (v2089 * v2176)) + (v2090 * v2177));
																		var v2181 = true;
																		if (!(v2164 > v2171)) {
																			v2181 = ((v2164 == v2171) & (v2166 > v2173));
																		}
																		let v2182 = (v2181 != ((select(v2166, v2173, v2181) * select(v2171, v2164, v2181)) > (select(v2164, v2171, v2181) * select(v2173, v2166, v2181))));
																		var v2183 = true;
																		if (!(v2171 > v2178)) {
																			v2183 = ((v2171 == v2178) & (v2173 > v2180));
																		}
																		var v2184 = v2158;
																		if (!(v2182 != (v2183 != ((select(v2173, v2180, v2183) * select(v2178, v2171, v2183)) > (select(v2171, v2178, v2183) * select(v2180, v2173, v2183)))))) {
																			var v2185 = true;
																			if (!(v2178 > v2164)) {
																				v2185 = ((v2178 == v2164) & (v2180 > v2166));
																			}
																			var v2186 = v2158;
																			if (!(v2182 != (v2185 != ((select(v2180, v2166, v2185) * select(v2164, v2178, v2185)) > (select(v2178, v2164, v2185) * select(v2166, v2180, v2185)))))) {
																				let v2187 = (v2171 - v2164);
																				let v2188 = (v2172 - v2165);
																				let v2189 = (v2173 - v2166);
																				let v2190 = (v2178 - v2164);
																				let v2191 = (v2179 - v2165);
																				let v2192 = (v2180 - v2166);
																				let v2193 = ((!(((v2166 * ((v2187 * v2191) - (v2188 * v2190))) + ((v2164 * ((v2188 * v2192) - (v2189 * v2191))) + (v2165 * ((v2189 * v2190) - (v2187 * v2192))))) > 0f)) != v2182);
																				v2186 = (select(0u, select(4294967295u, 1u, v2182), v2193) + v2158);
																			}
																			v2184 = v2186;
																		}
																		let v2194 = (v2157 + 1u);
																		if (v2194 == v2114) {
																			v2156 = v2184;
																			break;
																		}
																		else {
																			v2154 = v2194;
																			v2155 = v2184;
																			continue;
																		}
																	}
																	v2151 = v2156;
																}
																var v2195 = u32();
																var v2196 = u32();
																var v2197 = f32();
																var v2198 = true;
																if (v2112 != 0u) {
																	let v2199 = (v2112 + 4294967295u);
																	let v2200 = stack[v2199 * 2u];
																	let v2201 = stack[v2199 * 2u + 1u];
																	v2195 = v2199;
																	v2196 = v2200;
																	v2197 = bitcast<f32>(v2201);
																	v2198 = false;
																}
																if v2198 {
																	v2104 = v2151;
																	break;
																}
																else {
																	v2100 = v2151;
																	v2101 = v2197;
																	v2102 = v2196;
																	v2103 = v2195;
																	continue;
																}
															}
															let v2202 = (v2029 + f32(i32(v2104)));
															let v2203 = colliders_[v2030 + 14u];
															if (v2203.x == v1876) {
																v2027 = v2202;
																break;
															}
															else {
																v2025 = v2203.x;
																v2026 = v2202;
																continue;
															}
														}
														v2022 = (v2027 > 0.5f);
														v2023 = false;
														v2024 = true;
													}
													v2014 = v2022;
													v2015 = v2023;
													v2016 = v2024;
												}
												v1935 = v2014;
												v1936 = v2015;
												v1937 = v2016;
											}
											var v2204 = v1936;
											if v1937 {
												v2204 = (!v1935);
											}
											var v2205 = v1868;
											var v2206 = v1869;
											var v2207 = v1870;
											var v2208 = v1871;
											var v2209 = v1872;
											var v2210 = v1873;
											var v2211 = v1874;
											var v2212 = v1875;
											if v2204 {
												var v2213 = v1775;
												if v1774 {
													let v2214 = colliders_[v1918 + 20u];
													let v2215 = bitcast<f32>(v2214.z);
													let v2216 = bitcast<f32>(v2214.w);
													let v2217 = colliders_[v1918 + 21u];
													let v2218 = bitcast<f32>(v2217.x);
													let v2219 = bitcast<f32>(v2217.y);
													let v2220 = bitcast<f32>(v2217.z);
													let v2221 = bitcast<f32>(v2217.w);
													let v2222 = colliders_[v1918 + 22u];
													let v2223 = ((v2222.w == 4294967295u) & (((((v2215 * v2215) + (v2216 * v2216)) + (v2218 * v2218)) + (((v2219 * v2219) + (v2220 * v2220)) + (v2221 * v2221))) == 0f));
													var v2224 = v2223;
													if (!v2223) {
														let v2225 = colliders_[v1918 + 24u];
														let v2226 = bitcast<f32>(v2225.y);
														let v2227 = bitcast<f32>(v2225.z);
														let v2228 = bitcast<f32>(v2225.w);
														let v2229 = (((v2226 * v2226) + (v2227 * v2227)) + (v2228 * v2228));
														v2224 = (!((!(v2229 > 0f)) | (sqrt(v2229) < 3e+38f)));
													}
													v2213 = v2224;
												}
												var v2230 = v1868;
												var v2231 = v1869;
												var v2232 = v1870;
												var v2233 = v1871;
												var v2234 = v1872;
												var v2235 = v1873;
												var v2236 = v1874;
												var v2237 = v1875;
												if v2213 {
													let v2238 = colliders_[v1918 + 16u];
													let v2239 = colliders_[v1918 + 17u];
													let v2240 = (v12 - bitcast<f32>(v2238.w));
													let v2241 = (v13 - bitcast<f32>(v2239.x));
													let v2242 = (v14 - bitcast<f32>(v2239.y));
													let v2243 = colliders_[v1918 + 14u];
													let v2244 = colliders_[v1918 + 15u];
													let v2245 = (((v2240 * bitcast<f32>(v2243.z)) + (v2241 * bitcast<f32>(v2243.w))) + (v2242 * bitcast<f32>(v2244.x)));
													let v2246 = (((v2240 * bitcast<f32>(v2244.y)) + (v2241 * bitcast<f32>(v2244.z))) + (v2242 * bitcast<f32>(v2244.w)));
													let v2247 = (((v2240 * bitcast<f32>(v2238.x)) + (v2241 * bitcast<f32>(v2238.y))) + (v2242 * bitcast<f32>(v2238.z)));
													let v2248 = colliders_[v1918 + 19u];
													let v2249 = bitcast<f32>(v2248.w);
													let v2250 = colliders_[v1918 + 20u];
													let v2251 = bitcast<f32>(v2250.x);
													let v2252 = bitcast<f32>(v2250.y);
													let v2253 = (v1742 - v2249);
													let v2254 = (v1741 - v2251);
													let v2255 = (v1740 - v2252);
													let v2256 = bitcast<f32>(v2239.z);
													let v2257 = bitcast<f32>(v2239.w);
													let v2258 = colliders_[v1918 + 18u];
													let v2259 = bitcast<f32>(v2258.x);
													let v2260 = bitcast<f32>(v2258.y);
													let v2261 = bitcast<f32>(v2258.z);
													let v2262 = bitcast<f32>(v2258.w);
													let v2263 = bitcast<f32>(v2248.x);
													let v2264 = bitcast<f32>(v2248.y);
													let v2265 = bitcast<f32>(v2248.z);
													let v2266 = ((((v2253 * v2256) + (v2254 * v2257)) + (v2255 * v2259)) - v2245);
													let v2267 = ((((v2253 * v2260) + (v2254 * v2261)) + (v2255 * v2262)) - v2246);
													let v2268 = ((((v2253 * v2263) + (v2254 * v2264)) + (v2255 * v2265)) - v2247);
													let v2269 = sqrt((((v2266 * v2266) + (v2267 * v2267)) + (v2268 * v2268)));
													let v2270 = colliders_[v1918 + 2u];
													let v2271 = (v2270.x != 5u);
													var v2272 = f32();
													var v2273 = f32();
													var v2274 = f32();
													var v2275 = f32();
													var v2276 = 0f;
													var v2277 = 0u;
													var v2278 = 0f;
													var v2279 = 0f;
													var v2280 = bool();
													var v2281 = f32();
													var v2282 = f32();
													var v2283 = f32();
													var v2284 = f32();
													var v2285 = f32();
													loop {
														let v2286 = v2272;
														let v2287 = v2273;
														let v2288 = v2274;
														let v2289 = v2275;
														let v2290 = v2276;
														let v2291 = v2277;
														let v2292 = v2278;
														let v2293 = v2279;
														let v2294 = (v2269 * (1f - v2293));
														let v2295 = (v2245 + (v2266 * v2293));
														let v2296 = (v2246 + (v2267 * v2293));
														let v2297 = (v2247 + (v2268 * v2293));
														let v2298 = (v1705 + v2294);
														var v2299 = f32();
														var v2300 = f32();
														var v2301 = f32();
														var v2302 = f32();
														var v2303 = true;
														if v2271 {
															let v2304 = colliders_[v1918 + 2u];
															let v2305 = bitcast<f32>(v2304.y);
															let v2306 = bitcast<f32>(v2304.z);
															let v2307 = bitcast<f32>(v2304.w);
															var v2308 = f32();
															var v2309 = f32();
															var v2310 = f32();
															var v2311 = f32();
															var v2312 = false;
															var v2313 = true;
															if (i32(v2270.x) >= i32(2u)) {
																var v2314 = f32();
																var v2315 = f32();
																var v2316 = f32();
																var v2317 = f32();
																var v2318 = false;
																var v2319 = true;
																if (i32(v2270.x) >= i32(3u)) {
																	var v2320 = f32();
																	var v2321 = f32();
																	var v2322 = f32();
																	var v2323 = f32();
																	var v2324 = true;
																	if (v2270.x == 3u) {
																		let v2325 = (v2296 - min(max(v2296, (v2305 - v2306)), (v2306 - v2305)));
																		let v2326 = sqrt(((v2297 * v2297) + ((v2295 * v2295) + (v2325 * v2325))));
																		let v2327 = (v2326 > 1e-12f);
																		let v2328 = (1f / v2326);
																		v2320 = select(0f, (v2297 * v2328), v2327);
																		v2321 = select(1f, (v2325 * v2328), v2327);
																		v2322 = select(0f, (v2295 * v2328), v2327);
																		v2323 = (v2326 - v2305);
																		v2324 = false;
																	}
																	v2314 = v2320;
																	v2315 = v2321;
																	v2316 = v2322;
																	v2317 = v2323;
																	v2318 = v2324;
																	v2319 = false;
																}
																var v2329 = v2314;
																var v2330 = v2315;
																var v2331 = v2316;
																var v2332 = v2317;
																if v2319 {
																	let v2333 = sqrt(((v2295 * v2295) + (v2297 * v2297)));
																	var v2334 = 1f;
																	var v2335 = 0f;
																	if (v2333 > 1e-12f) {
																		v2334 = (v2295 / v2333);
																		v2335 = (v2297 / v2333);
																	}
																	let v2336 = select(1f, (-1f), (v2296 < 0f));
																	let v2337 = (abs(v2333) - v2305);
																	let v2338 = (abs(v2296) - v2306);
																	let v2339 = max(v2337, 0f);
																	let v2340 = max(v2338, 0f);
																	let v2341 = sqrt(((v2339 * v2339) + (v2340 * v2340)));
																	var v2342 = f32();
																	var v2343 = f32();
																	var v2344 = f32();
																	var v2345 = true;
																	if (!(v2341 > 1e-12f)) {
																		var v2346 = v2336;
																		var v2347 = 0f;
																		var v2348 = v2338;
																		if ((!(v2338 >= v2337)) | (!(v2338 >= (-1e+30f)))) {
																			let v2349 = (!(v2337 >= (-1e+30f)));
																			v2346 = 0f;
																			v2347 = select(1f, 0f, v2349);
																			v2348 = select(v2337, (-1e+30f), v2349);
																		}
																		v2342 = v2346;
																		v2343 = v2347;
																		v2344 = v2348;
																		v2345 = false;
																	}
																	var v2350 = v2344;
																	var v2351 = v2343;
																	var v2352 = v2342;
																	if v2345 {
																		let v2353 = (1f / v2341);
																		v2350 = v2341;
																		v2351 = (v2339 * v2353);
																		v2352 = ((v2336 * v2340) * v2353);
																	}
																	v2329 = ((v2335 * v2351) + 0f);
																	v2330 = ((v2351 * 0f) + v2352);
																	v2331 = ((v2334 * v2351) + 0f);
																	v2332 = v2350;
																}
																v2308 = v2329;
																v2309 = v2330;
																v2310 = v2331;
																v2311 = v2332;
																v2312 = v2318;
																v2313 = false;
															}
															var v2354 = v2308;
															var v2355 = v2309;
															var v2356 = v2310;
															var v2357 = v2311;
															var v2358 = false;
															var v2359 = v2312;
															if v2313 {
																var v2360 = f32();
																var v2361 = f32();
																var v2362 = f32();
																var v2363 = f32();
																var v2364 = true;
																if (i32(v2270.x) >= i32(1u)) {
																	let v2365 = select(1f, (-1f), (v2295 < 0f));
																	let v2366 = select(1f, (-1f), (v2296 < 0f));
																	let v2367 = select(1f, (-1f), (v2297 < 0f));
																	let v2368 = (abs(v2295) - v2305);
																	let v2369 = (abs(v2296) - v2306);
																	let v2370 = (abs(v2297) - v2307);
																	let v2371 = max(v2368, 0f);
																	let v2372 = max(v2369, 0f);
																	let v2373 = max(v2370, 0f);
																	let v2374 = sqrt((((v2371 * v2371) + (v2372 * v2372)) + (v2373 * v2373)));
																	var v2375 = f32();
																	var v2376 = f32();
																	var v2377 = f32();
																	var v2378 = f32();
																	var v2379 = true;
																	if (!(v2374 > 1e-12f)) {
																		var v2380 = 0f;
																		var v2381 = v2366;
																		var v2382 = 0f;
																		var v2383 = v2369;
																		if select((!(v2369 >= v2370)), true, (!(v2369 >= v2368))) {
																			let v2384 = (!(v2368 >= v2370));
																			v2380 = select(0f, v2367, v2384);
																			v2381 = 0f;
																			v2382 = select(v2365, 0f, v2384);
																			v2383 = select(v2368, v2370, v2384);
																		}
																		v2375 = v2380;
																		v2376 = v2381;
																		v2377 = v2382;
																		v2378 = v2383;
																		v2379 = false;
																	}
																	var v2385 = v2375;
																	var v2386 = v2376;
																	var v2387 = v2377;
																	var v2388 = v2378;
																	if v2379 {
																		let v2389 = (1f / v2374);
																		v2385 = ((v2367 * v2373) * v2389);
																		v2386 = ((v2366 * v2372) * v2389);
																		v2387 = ((v2365 * v2371) * v2389);
																		v2388 = v2374;
																	}
																	v2360 = v2385;
																	v2361 = v2386;
																	v2362 = v2387;
																	v2363 = v2388;
																	v2364 = false;
																}
																var v2390 = false;
																var v2391 = v2312;
																if v2364 {
																	v2390 = true;
																	v2391 = (v2270.x != 0u);
																}
																v2354 = v2360;
																v2355 = v2361;
																v2356 = v2362;
																v2357 = v2363;
																v2358 = v2390;
																v2359 = v2391;
															}
															var v2392 = v2354;
															var v2393 = v2355;
															var v2394 = v2356;
															var v2395 = v2357;
															var v2396 = v2358;
															if v2359 {
																v2392 = v2307;
																v2393 = v2306;
																v2394 = v2305;
																v2395 = (((v2295 * v2305) + (v2296 * v2306)) + (v2297 * v2307));
																v2396 = false;
															}
															var v2397 = v2392;
															var v2398 = v2393;
															var v2399 = v2394;
															var v2400 = v2395;
															if v2396 {
																let v2401 = sqrt(((v2297 * v2297) + ((v2295 * v2295) + (v2296 * v2296))));
																let v2402 = (v2401 > 1e-12f);
																let v2403 = (1f / v2401);
																v2397 = select(0f, (v2297 * v2403), v2402);
																v2398 = select(1f, (v2296 * v2403), v2402);
																v2399 = select(0f, (v2295 * v2403), v2402);
																v2400 = (v2401 - v2305);
															}
															v2299 = v2397;
															v2300 = v2398;
															v2301 = v2399;
															v2302 = v2400;
															v2303 = false;
														}
														var v2404 = v2299;
														var v2405 = v2300;
														var v2406 = v2301;
														var v2407 = v2302;
														if v2303 {
															let v2408 = colliders_[v1918 + 3u];
															let v2409 = bitcast<f32>(v2408.x);
															let v2410 = bitcast<f32>(v2408.y);
															let v2411 = bitcast<f32>(v2408.z);
															let v2412 = bitcast<f32>(v2408.w);
															let v2413 = colliders_[v1918 + 4u];
															let v2414 = bitcast<f32>(v2413.x);
															let v2415 = bitcast<f32>(v2413.y);
															let v2416 = bitcast<f32>(v2413.z);
															let v2417 = bitcast<f32>(v2413.w);
															let v2418 = colliders_[v1918 + 5u];
															let v2419 = bitcast<f32>(v2418.x);
															let v2420 = colliders_[v1918 + 7u];
															let v2421 = bitcast<f32>(v2420.z);
															let v2422 = bitcast<f32>(v2420.w);
															let v2423 = colliders_[v1918 + 8u];
															let v2424 = bitcast<f32>(v2423.x);
															let v2425 = colliders_[v1918 + 6u];
															let v2426 = ((v2297 * bitcast<f32>(v2425.w)) + ((v2296 * bitcast<f32>(v2425.x)) + (v2295 * bitcast<f32>(v2418.y))));
															let v2427 = ((v2297 * bitcast<f32>(v2420.x)) + ((v2296 * bitcast<f32>(v2425.y)) + (v2295 * bitcast<f32>(v2418.z))));
															let v2428 = ((v2297 * bitcast<f32>(v2420.y)) + ((v2296 * bitcast<f32>(v2425.z)) + (v2295 * bitcast<f32>(v2418.w))));
															let v2429 = colliders_[v1918];
															let v2430 = pool_[v2429.x];
															let v2431 = pool_[v2429.x + 1u];
															let v2432 = (v2421 * max(max((bitcast<f32>(v2430.x) - v2426), ((v2426 - bitcast<f32>(v2431.x)) + 0f)), 0f));
															let v2433 = (v2422 * max(max((bitcast<f32>(v2430.y) - v2427), ((v2427 - bitcast<f32>(v2431.y)) + 0f)), 0f));
															let v2434 = (v2424 * max(max((bitcast<f32>(v2430.z) - v2428), ((v2428 - bitcast<f32>(v2431.z)) + 0f)), 0f));
															var v2435 = (v2298 * v2298);
															var v2436 = false;
															var v2437 = 0f;
															var v2438 = 0f;
															var v2439 = 0f;
															var v2440 = false;
															var v2441 = (((v2432 * v2432) + (v2433 * v2433)) + (v2434 * v2434));
															var v2442 = (v2431.w | (v2430.w << 3u));
															var v2443 = 3e+38f;
															var v2444 = 0u;
															var v2445 = f32();
															var v2446 = bool();
															var v2447 = f32();
															var v2448 = f32();
															var v2449 = f32();
															var v2450 = bool();
															var v2451 = f32();
															loop {
																let v2452 = v2435;
																let v2453 = v2436;
																let v2454 = v2437;
																let v2455 = v2438;
																let v2456 = v2439;
																let v2457 = v2440;
																let v2458 = v2441;
																let v2459 = v2442;
																let v2460 = v2443;
																let v2461 = v2444;
																let v2462 = (v2458 < v2452);
																let v2463 = (v2459 & 7u);
																var v2464 = v2458;
																var v2465 = v2459;
																var v2466 = v2460;
																var v2467 = v2461;
																var v2468 = v2462;
																var v2469 = v2463;
																if (v2462 & (v2463 == 0u)) {
																	var v2470 = v2461;
																	var v2471 = v2460;
																	var v2472 = v2459;
																	var v2473 = f32();
																	var v2474 = u32();
																	var v2475 = bool();
																	var v2476 = u32();
																	var v2477 = u32();
																	var v2478 = f32();
																	loop {
																		let v2479 = v2470;
																		let v2480 = v2471;
																		let v2481 = v2472;
																		let v2482 = v2429.x + (v2481 >> 3u) * 2u;
																		let v2483 = pool_[v2482];
																		let v2484 = pool_[v2482 + 1u];
																		let v2485 = (v2484.w | (v2483.w << 3u));
																		let v2486 = (v2421 * max(max((bitcast<f32>(v2483.x) - v2426), ((v2426 - bitcast<f32>(v2484.x)) + 0f)), 0f));
																		let v2487 = (v2422 * max(max((bitcast<f32>(v2483.y) - v2427), ((v2427 - bitcast<f32>(v2484.y)) + 0f)), 0f));
																		let v2488 = (v2424 * max(max((bitcast<f32>(v2483.z) - v2428), ((v2428 - bitcast<f32>(v2484.z)) + 0f)), 0f));
																		let v2489 = (((v2486 * v2486) + (v2487 * v2487)) + (v2488 * v2488));
																		let v2490 = pool_[v2482 + 2u];
																		let v2491 = pool_[v2482 + 3u];
																		let v2492 = (v2491.w | (v2490.w << 3u));
																		let v2493 = (v2421 * max(max((bitcast<f32>(v2490.x) - v2426), ((v2426 - bitcast<f32>(v2491.x)) + 0f)), 0f));
																		let v2494 = (v2422 * max(max((bitcast<f32>(v2490.y) - v2427), ((v2427 - bitcast<f32>(v2491.y)) + 0f)), 0f));
																		let v2495 = (v2424 * max(max((bitcast<f32>(v2490.z) - v2428), ((v2428 - bitcast<f32>(v2491.z)) + 0f)), 0f));
																		let v2496 = (((v2493 * v2493) + (v2494 * v2494)) + (v2495 * v2495));
																		let v2497 = (v2489 <= v2496);
																		let v2498 = select(v2489, v2496, v2497);
																		let v2499 = select(v2492, v2485, v2497);
																		let v2500 = select(v2496, v2489, v2497);
																		var v2501 = f32();
																		var v2502 = true;
																		if (!(v2498 < v2452)) {
																			v2501 = min(v2498, v2480);
																			v2502 = false;
																		}
																		var v2503 = v2501;
																		var v2504 = v2479;
																		if v2502 {
																			stack[v2479 * 2u] = select(v2485, v2492, v2497);
																			stack[v2479 * 2u + 1u] = bitcast<u32>(v2498);
																			v2503 = v2480;
																			v2504 = (v2479 + 1u);
																		}
																		let v2505 = (v2500 < v2452);
																		let v2506 = (v2499 & 7u);
																		if (!(v2505 & (v2506 == 0u))) {
																			v2473 = v2503;
																			v2474 = v2504;
																			v2475 = v2505;
																			v2476 = v2506;
																			v2477 = v2499;
																			v2478 = v2500;
																			break;
																		}
																		else {
																			v2470 = v2504;
																			v2471 = v2503;
																			v2472 = v2499;
																			continue;
																		}
																	}
																	v2464 = v2478;
																	v2465 = v2477;
																	v2466 = v2473;
																	v2467 = v2474;
																	v2468 = v2475;
																	v2469 = v2476;
																}
																var v2507 = f32();
																var v2508 = true;
																if (!v2468) {
																	v2507 = min(v2464, v2466);
																	v2508 = false;
																}
																var v2509 = v2452;
																var v2510 = v2453;
																var v2511 = v2454;
																var v2512 = v2455;
																var v2513 = v2456;
																var v2514 = v2457;
																var v2515 = v2507;
																if v2508 {
																	var v2516 = v2457;
																	var v2517 = v2456;
																	var v2518 = v2455;
																	var v2519 = v2454;
																	var v2520 = v2453;
																	var v2521 = v2452;
																	if (v2469 != 0u) {
																		let v2522 = (v2465 >> 3u);
																		let v2523 = colliders_[v1918];
																		var v2524 = 0u;
																		var v2525 = v2457;
																		var v2526 = v2456;
																		var v2527 = v2455;
																		var v2528 = v2454;
																		var v2529 = v2452;
																		var v2530 = f32();
																		var v2531 = f32();
																		var v2532 = f32();
																		var v2533 = f32();
																		var v2534 = bool();
																		loop {
																			let v2535 = v2524;
																			let v2536 = v2525;
																			let v2537 = v2526;
																			let v2538 = v2527;
																			let v2539 = v2528;
																			let v2540 = v2529;
																			let v2541 = v2523.z + u32(i32(((v2535 + v2522) * 48u)) >> 4u);
																			let v2542 = pool_[v2541];
																			let v2543 = (bitcast<f32>(v2542.x) - v2426);
																			let v2544 = (bitcast<f32>(v2542.y) - v2427);
																			let v2545 = (bitcast<f32>(v2542.z) - v2428);
																			let v2546 = pool_[v2541 + 1u];
																			let v2547 = (bitcast<f32>(v2546.x) - v2426);
																			let v2548 = (bitcast<f32>(v2546.y) - v2427);
																			let v2549 = (bitcast<f32>(v2546.z) - v2428);
																			let v2550 = pool_[v2541 + 2u];
																			let v2551 = (bitcast<f32>(v2550.x) - v2426);
																			let v2552 = (bitcast<f32>(v2550.y) - v2427);
																			let v2553 = (bitcast<f32>(v2550.z) - v2428);
																			let v2554 = (v2421 * max(max(min(min(v2543, v2547), v2551), (0f - max(max(v2543, v2547), v2551))), 0f));
																			let v2555 = (v2422 * max(max(min(min(v2544, v2548), v2552), (0f - max(max(v2544, v2548), v2552))), 0f));
																			let v2556 = (v2424 * max(max(min(min(v2545, v2549), v2553), (0f - max(max(v2545, v2549), v2553))), 0f));
																			var v2557 = v2540;
																			var v2558 = v2539;
																			var v2559 = v2538;
																			var v2560 = v2537;
																			var v2561 = v2536;
																			if (!((((v2554 * v2554) + (v2555 * v2555)) + (v2556 * v2556)) >= v2540)) {
																				let v2562 = (((v2409 * v2543) + (v2412 * v2544)) + (v2416 * v2545));
																				let v2563 = (((v2410 * v2543) + (v2414 * v2544)) + (v2417 * v2545));
																				let v2564 = (((v2411 * v2543) + (v2415 * v2544)) + (v2419 * v2545));
																				let v2565 = (((v2409 * v2547) + (v2412 * v2548)) + (v2416 * v2549));
																				let v2566 = (((v2410 * v2547) + (v2414 * v2548)) + (v2417 * v2549));
																				let v2567 = (((v2411 * v2547) + (v2415 * v2548)) + (v2419 * v2549));
																				let v2568 = (((v2409 * v2551) + (v2412 * v2552)) + (v2416 * v2553));
																				let v2569 = (((v2410 * v2551) + (v2414 * v2552)) + (v2417 * v2553));
																				let v2570 = (((v2411 * v2551) + (v2415 * v2552)) + (v2419 * v2553));
																				let v2571 = (v2565 - v2562);
																				let v2572 = (v2566 - v2563);
																				let v2573 = (v2567 - v2564);
																				let v2574 = (v2568 - v2565);
																				let v2575 = (v2569 - v2566);
																				let v2576 = (v2570 - v2567);
																				let v2577 = (v2562 - v2568);
																				let v2578 = (v2563 - v2569);
																				let v2579 = (v2564 - v2570);
																				let v2580 = ((v2572 * v2576) - (v2573 * v2575));
																				let v2581 = ((v2573 * v2574) - (v2571 * v2576));
																				let v2582 = ((v2571 * v2575) - (v2572 * v2574));
																				let v2583 = inverseSqrt((((v2582 * v2582) + ((v2580 * v2580) + (v2581 * v2581))) + 1e-30f));
																				let v2584 = (v2580 * v2583);
																				let v2585 = (v2581 * v2583);
																				let v2586 = (v2582 * v2583);
																				let v2587 = ((v2564 * v2586) + ((v2562 * v2584) + (v2563 * v2585)));
																				let v2588 = (-v2587);
																				var v2589 = v2536;
																				var v2590 = v2537;
																				var v2591 = v2538;
																				var v2592 = v2539;
																				var v2593 = v2540;
																				if (!((v2587 * v2587) >= v2540)) {
																					let v2594 = ((((((v2562 * v2572) - (v2563 * v2571)) * v2586) + ((((v2563 * v2573) - (v2564 * v2572)) * v2584) + (((v2564 * v2571) - (v2562 * v2573)) * v2585))) > 0f) & (((((v2565 * v2575) - (v2566 * v2574)) * v2586) + ((((v2566 * v2576) - (v2567 * v2575)) * v2584) + (((v2567 * v2574) - (v2565 * v2576)) * v2585))) > 0f));
																					let v2595 = ((((((v2568 * v2578) - (v2569 * v2577)) * v2586) + ((((v2569 * v2579) - (v2570 * v2578)) * v2584) + (((v2570 * v2577) - (v2568 * v2579)) * v2585))) > 0f) & v2594);
																					var v2596 = f32();
																					var v2597 = f32();
																					var v2598 = f32();
																					var v2599 = false;
																					var v2600 = true;
																					if (!v2595) {
																						let v2601 = min(max(((-((v2564 * v2573) + ((v2562 * v2571) + (v2563 * v2572)))) / ((v2573 * v2573) + ((v2571 * v2571) + (v2572 * v2572)))), 0f), 1f);
																						let v2602 = (v2562 + (v2571 * v2601));
																						let v2603 = (v2563 + (v2572 * v2601));
																						let v2604 = (v2564 + (v2573 * v2601));
																						let v2605 = min(max(((-((v2567 * v2576) + ((v2565 * v2574) + (v2566 * v2575)))) / ((v2576 * v2576) + ((v2574 * v2574) + (v2575 * v2575)))), 0f), 1f);
																						let v2606 = (v2565 + (v2574 * v2605));
																						let v2607 = (v2566 + (v2575 * v2605));
																						let v2608 = (v2567 + (v2576 * v2605));
																						let v2609 = (((v2604 * v2604) + ((v2602 * v2602) + (v2603 * v2603))) < ((v2608 * v2608) + ((v2606 * v2606) + (v2607 * v2607))));
																						let v2610 = select(v2606, v2602, v2609);
																						let v2611 = select(v2607, v2603, v2609);
																						let v2612 = select(v2608, v2604, v2609);
																						let v2613 = min(max(((-((v2570 * v2579) + ((v2568 * v2577) + (v2569 * v2578)))) / ((v2579 * v2579) + ((v2577 * v2577) + (v2578 * v2578)))), 0f), 1f);
																						let v2614 = (v2568 + (v2577 * v2613));
																						let v2615 = (v2569 + (v2578 * v2613));
																						let v2616 = (v2570 + (v2579 * v2613));
																						let v2617 = (((v2612 * v2612) + ((v2610 * v2610) + (v2611 * v2611))) < ((v2616 * v2616) + ((v2614 * v2614) + (v2615 * v2615))));
																						let v2618 = select(v2614, v2610, v2617);
																						let v2619 = select(v2615, v2611, v2617);
																						let v2620 = select(v2616, v2612, v2617);
																						v2596 = (-v2620);
																						v2597 = (-v2619);
																						v2598 = (-v2618);
																						v2599 = (((v2620 * v2620) + ((v2618 * v2618) + (v2619 * v2619))) < v2540);
																						v2600 = false;
																					}
																					var v2621 = v2596;
																					var v2622 = v2597;
																					var v2623 = v2598;
																					var v2624 = v2599;
																					if v2600 {
																						v2621 = (v2586 * v2588);
																						v2622 = (v2585 * v2588);
																						v2623 = (v2584 * v2588);
																						v2624 = true;
																					}
																					var v2625 = v2536;
																					var v2626 = v2537;
																					var v2627 = v2538;
																					var v2628 = v2539;
																					var v2629 = v2540;
																					if v2624 {
																						let v2630 = (((v2623 * v2623) + (v2622 * v2622)) + (v2621 * v2621));
																						let v2631 = (v2630 > 1e-24f);
																						v2625 = true;
																						v2626 = select(v2586, v2621, v2631);
																						v2627 = select(v2585, v2622, v2631);
																						v2628 = select(v2584, v2623, v2631);
																						v2629 = v2630;
																					}
																					v2589 = v2625;
																					v2590 = v2626;
																					v2591 = v2627;
																					v2592 = v2628;
																					v2593 = v2629;
																				}
																				v2557 = v2593;
																				v2558 = v2592;
																				v2559 = v2591;
																				v2560 = v2590;
																				v2561 = v2589;
																			}
																			let v2632 = (v2535 + 1u);
																			if (v2632 == v2469) {
																				v2530 = v2557;
																				v2531 = v2558;
																				v2532 = v2559;
																				v2533 = v2560;
																				v2534 = v2561;
																				break;
																			}
																			else {
																				v2524 = v2632;
																				v2525 = v2561;
																				v2526 = v2560;
																				v2527 = v2559;
																				v2528 = v2558;
																				v2529 = v2557;
																				continue;
																			}
																		}
																		v2516 = v2534;
																		v2517 = v2533;
																		v2518 = v2532;
																		v2519 = v2531;
																		v2520 = true;
																		v2521 = v2530;
																	}
																	v2509 = v2521;
																	v2510 = v2520;
																	v2511 = v2519;
																	v2512 = v2518;
																	v2513 = v2517;
																	v2514 = v2516;
																	v2515 = v2466;
																}
																var v2633 = u32();
																var v2634 = u32();
																var v2635 = f32();
																var v2636 = true;
																if (v2467 != 0u) {
																	let v2637 = (v2467 + 4294967295u);
																	let v2638 = stack[v2637 * 2u];
																	let v2639 = stack[v2637 * 2u + 1u];
																	v2633 = v2637;
																	v2634 = v2638;
																	v2635 = bitcast<f32>(v2639);
																	v2636 = false;
																}
																if v2636 {
																	v2445 = v2509;
																	v2446 = v2510;
																	v2447 = v2511;
																	v2448 = v2512;
																	v2449 = v2513;
																	v2450 = v2514;
																	v2451 = v2515;
																	break;
																}
																else {
																	v2435 = v2509;
																	v2436 = v2510;
																	v2437 = v2511;
																	v2438 = v2512;
																	v2439 = v2513;
																	v2440 = v2514;
																	v2441 = v2635;
																	v2442 = v2634;
																	v2443 = v2515;
																	v2444 = v2633;
																	continue;
																}
															}
															let v2640 = inverseSqrt(((((v2447 * v2447) + (v2448 * v2448)) + (v2449 * v2449)) + 1e-30f));
															v2404 = (v2449 * v2640);
															v2405 = (v2448 * v2640);
															v2406 = (v2447 * v2640);
															v2407 = select(select(max(sqrt(v2451), v2298), v2298, v2446), sqrt(v2445), v2450);
														}
														var v2641 = v2293;
														var v2642 = v2292;
														var v2643 = false;
														var v2644 = v2290;
														var v2645 = 1f;
														var v2646 = 0f;
														var v2647 = 0f;
														var v2648 = 0f;
														if (!((v2291 == 0u) & (v2407 <= 0f))) {
															var v2649 = v2404;
															var v2650 = v2405;
															var v2651 = v2406;
															var v2652 = v2290;
															var v2653 = v2290;
															var v2654 = false;
															var v2655 = v2292;
															var v2656 = v2293;
															if (!(v2407 < min(v1706, v2292))) {
																let v2657 = (v2407 - v1703);
																var v2658 = 0f;
																var v2659 = 0f;
																var v2660 = 0f;
																var v2661 = 1f;
																var v2662 = v2290;
																var v2663 = false;
																var v2664 = v2293;
																if (!(v2294 <= max(v2657, 0f))) {
																	v2658 = v2286;
																	v2659 = v2287;
																	v2660 = v2288;
																	v2661 = v2289;
																	v2662 = v2293;
																	v2663 = true;
																	v2664 = min((v2293 + (max(v2657, (v2407 * 0.5f)) / v2269)), 1f);
																}
																v2649 = v2658;
																v2650 = v2659;
																v2651 = v2660;
																v2652 = v2661;
																v2653 = v2662;
																v2654 = v2663;
																v2655 = v2407;
																v2656 = v2664;
															}
															v2641 = v2656;
															v2642 = v2655;
															v2643 = v2654;
															v2644 = v2653;
															v2645 = v2652;
															v2646 = v2651;
															v2647 = v2650;
															v2648 = v2649;
														}
														let v2665 = (v2291 + 1u);
														if (!(v2643 & (v2665 != 48u))) {
															v2280 = v2643;
															v2281 = v2644;
															v2282 = v2645;
															v2283 = v2646;
															v2284 = v2647;
															v2285 = v2648;
															break;
														}
														else {
															v2272 = v2648;
															v2273 = v2647;
															v2274 = v2646;
															v2275 = v2645;
															v2276 = v2644;
															v2277 = v2665;
															v2278 = v2642;
															v2279 = v2641;
															continue;
														}
													}
													var v2666 = v2282;
													var v2667 = v2283;
													var v2668 = v2284;
													var v2669 = v2285;
													if v2280 {
														v2666 = v2281;
														v2667 = 0f;
														v2668 = 0f;
														v2669 = 0f;
													}
													var v2670 = v1868;
													var v2671 = v1869;
													var v2672 = v1870;
													var v2673 = v1871;
													var v2674 = v1872;
													var v2675 = v1873;
													var v2676 = v1874;
													var v2677 = v1875;
													if (!(v2666 >= v1871)) {
														let v2678 = (v2245 + (v2266 * v2666));
														let v2679 = (v2246 + (v2267 * v2666));
														let v2680 = (v2247 + (v2268 * v2666));
														v2670 = (((v2259 * v2667) + (v2262 * v2668)) + (v2265 * v2669));
														v2671 = (((v2257 * v2667) + (v2261 * v2668)) + (v2264 * v2669));
														v2672 = (((v2256 * v2667) + (v2260 * v2668)) + (v2263 * v2669));
														v2673 = v2666;
														v2674 = v1876;
														v2675 = (v2252 + ((v2265 * v2680) + ((v2259 * v2678) + (v2262 * v2679))));
														v2676 = (v2251 + ((v2264 * v2680) + ((v2257 * v2678) + (v2261 * v2679))));
														v2677 = (v2249 + ((v2263 * v2680) + ((v2256 * v2678) + (v2260 * v2679))));
													}
													v2230 = v2670;
													v2231 = v2671;
													v2232 = v2672;
													v2233 = v2673;
													v2234 = v2674;
													v2235 = v2675;
													v2236 = v2676;
													v2237 = v2677;
												}
												v2205 = v2230;
												v2206 = v2231;
												v2207 = v2232;
												v2208 = v2233;
												v2209 = v2234;
												v2210 = v2235;
												v2211 = v2236;
												v2212 = v2237;
											}
											v1910 = v2212;
											v1911 = v2211;
											v1912 = v2210;
											v1913 = v2209;
											v1914 = v2208;
											v1915 = v2207;
											v1916 = v2206;
											v1917 = v2205;
										}
										let v2681 = (v1867 + 1u);
										if (v2681 == v1810) {
											v1859 = v1910;
											v1860 = v1911;
											v1861 = v1912;
											v1862 = v1913;
											v1863 = v1914;
											v1864 = v1915;
											v1865 = v1916;
											v1866 = v1917;
											break;
										}
										else {
											v1850 = v2681;
											v1851 = v1917;
											v1852 = v1916;
											v1853 = v1915;
											v1854 = v1914;
											v1855 = v1913;
											v1856 = v1912;
											v1857 = v1911;
											v1858 = v1910;
											continue;
										}
									}
									v1841 = v1866;
									v1842 = v1865;
									v1843 = v1864;
									v1844 = v1863;
									v1845 = v1862;
									v1846 = v1861;
									v1847 = v1860;
									v1848 = v1859;
								}
								var v2682 = u32();
								var v2683 = u32();
								var v2684 = f32();
								var v2685 = true;
								if (v1808 != 0u) {
									let v2686 = (v1808 + 4294967295u);
									let v2687 = stack[v2686 * 2u + 64u];
									let v2688 = stack[v2686 * 2u + 65u];
									v2682 = v2686;
									v2683 = v2687;
									v2684 = bitcast<f32>(v2688);
									v2685 = false;
								}
								if v2685 {
									v1787 = v1841;
									v1788 = v1842;
									v1789 = v1843;
									v1790 = v1845;
									v1791 = v1846;
									v1792 = v1847;
									v1793 = v1848;
									break;
								}
								else {
									v1776 = v1848;
									v1777 = v1847;
									v1778 = v1846;
									v1779 = v1845;
									v1780 = v1844;
									v1781 = v1843;
									v1782 = v1842;
									v1783 = v1841;
									v1784 = v2684;
									v1785 = v2683;
									v1786 = v2682;
									continue;
								}
							}
							v1760 = v1787;
							v1761 = v1788;
							v1762 = v1789;
							v1763 = v1790;
							v1764 = v1791;
							v1765 = v1792;
							v1766 = v1793;
						}
						v1750 = v1766;
						v1751 = v1765;
						v1752 = v1764;
						v1753 = v1763;
						v1754 = v1762;
						v1755 = v1761;
						v1756 = v1760;
					}
					var v2689 = 2u;
					var v2690 = false;
					var v2691 = v1737;
					var v2692 = v1738;
					var v2693 = v1739;
					var v2694 = v1740;
					var v2695 = v1741;
					var v2696 = v1742;
					var v2697 = v1743;
					if (v1753 != 4294967295u) {
						let v2698 = v1715 + v1753 * 25u;
						let v2699 = colliders_[v2698 + 20u];
						let v2700 = colliders_[v2698 + 21u];
						let v2701 = bitcast<f32>(v2700.y);
						let v2702 = bitcast<f32>(v2700.z);
						let v2703 = bitcast<f32>(v2700.w);
						let v2704 = colliders_[v2698 + 19u];
						let v2705 = (v1750 - bitcast<f32>(v2704.w));
						let v2706 = (v1751 - bitcast<f32>(v2699.x));
						let v2707 = (v1752 - bitcast<f32>(v2699.y));
						let v2708 = (v1739 - (bitcast<f32>(v2699.z) + ((v2702 * v2707) - (v2703 * v2706))));
						let v2709 = (v1738 - (bitcast<f32>(v2699.w) + ((v2703 * v2705) - (v2701 * v2707))));
						let v2710 = (v1737 - (bitcast<f32>(v2700.x) + ((v2701 * v2706) - (v2702 * v2705))));
						let v2711 = ((v1756 * v2710) + ((v1754 * v2708) + (v1755 * v2709)));
						var v2712 = v1737;
						var v2713 = v1738;
						var v2714 = v1739;
						if (!(v2711 >= 0f)) {
							let v2715 = colliders_[v2698 + 22u];
							let v2716 = ((max(bitcast<f32>(v2715.y), 0f) + 1f) * (-v2711));
							let v2717 = (v2708 - (v1754 * v2711));
							let v2718 = (v2709 - (v1755 * v2711));
							let v2719 = (v2710 - (v1756 * v2711));
							let v2720 = (max(bitcast<f32>(v2715.x), 0f) * v2716);
							let v2721 = ((v2719 * v2719) + ((v2717 * v2717) + (v2718 * v2718)));
							var v2722 = v2717;
							var v2723 = v2718;
							var v2724 = v2719;
							if (v2721 > (v2720 * v2720)) {
								let v2725 = (v2720 * inverseSqrt(v2721));
								v2722 = (v2717 * v2725);
								v2723 = (v2718 * v2725);
								v2724 = (v2719 * v2725);
							}
							let v2726 = ((v1754 * v2716) - v2722);
							let v2727 = ((v1755 * v2716) - v2723);
							let v2728 = ((v1756 * v2716) - v2724);
							let v2729 = (v1739 + v2726);
							let v2730 = (v1738 + v2727);
							let v2731 = (v1737 + v2728);
							let v2732 = colliders_[v2698 + 22u];
							let v2733 = bitcast<f32>(v2732.z);
							if (!(v2733 == 0f)) {
								if (!((((v2726 * v2726) + (v2727 * v2727)) + (v2728 * v2728)) == 0f)) {
									let v2734 = (1f / v2733);
									let v2735 = (v2734 * ((v2707 * v2727) - (v2706 * v2728)));
									let v2736 = (v2734 * ((v2705 * v2728) - (v2707 * v2726)));
									let v2737 = (((v2706 * v2726) - (v2705 * v2727)) * v2734);
									let v2738 = v1719 * 2u + v1753 * 31u;
									let v2739 = wide_from_float(min(max((v2726 * (-16777216f)), (-1e+15f)), 1e+15f));
									let v2740 = u32(atomicAdd(&impulse_sums_[v2738 * 2u], u32(v2739.x)));
									let v2741 = (u32((v2740 > (v2739.x ^ 4294967295u))) + vec2u(v2739.y >> 0u, 0u).x);
									if (v2741 != 0u) {
										atomicAdd(&impulse_sums_[v2738 * 2u + 1u], u32(v2741));
									}
									let v2742 = wide_from_float(min(max((v2727 * (-16777216f)), (-1e+15f)), 1e+15f));
									let v2743 = u32(atomicAdd(&impulse_sums_[v2738 * 2u + 2u], u32(v2742.x)));
									let v2744 = (u32((v2743 > (v2742.x ^ 4294967295u))) + vec2u(v2742.y >> 0u, 0u).x);
									if (v2744 != 0u) {
										atomicAdd(&impulse_sums_[v2738 * 2u + 3u], u32(v2744));
									}
									let v2745 = wide_from_float(min(max((v2728 * (-16777216f)), (-1e+15f)), 1e+15f));
									let v2746 = u32(atomicAdd(&impulse_sums_[v2738 * 2u + 4u], u32(v2745.x)));
									let v2747 = (u32((v2746 > (v2745.x ^ 4294967295u))) + vec2u(v2745.y >> 0u, 0u).x);
									if (v2747 != 0u) {
										atomicAdd(&impulse_sums_[v2738 * 2u + 5u], u32(v2747));
									}
									let v2748 = wide_from_float(min(max((v2735 * 16777216f), (-1e+15f)), 1e+15f));
									let v2749 = u32(atomicAdd(&impulse_sums_[v2738 * 2u + 6u], u32(v2748.x)));
									let v2750 = (u32((v2749 > (v2748.x ^ 4294967295u))) + vec2u(v2748.y >> 0u, 0u).x);
									if (v2750 != 0u) {
										atomicAdd(&impulse_sums_[v2738 * 2u + 7u], u32(v2750));
									}
									let v2751 = wide_from_float(min(max((v2736 * 16777216f), (-1e+15f)), 1e+15f));
									let v2752 = u32(atomicAdd(&impulse_sums_[v2738 * 2u + 8u], u32(v2751.x)));
									let v2753 = (u32((v2752 > (v2751.x ^ 4294967295u))) + vec2u(v2751.y >> 0u, 0u).x);
									if (v2753 != 0u) {
										atomicAdd(&impulse_sums_[v2738 * 2u + 9u], u32(v2753));
									}
									let v2754 = wide_from_float(min(max((v2737 * 16777216f), (-1e+15f)), 1e+15f));
									let v2755 = u32(atomicAdd(&impulse_sums_[v2738 * 2u + 10u], u32(v2754.x)));
									let v2756 = (u32((v2755 > (v2754.x ^ 4294967295u))) + vec2u(v2754.y >> 0u, 0u).x);
									if (v2756 != 0u) {
										atomicAdd(&impulse_sums_[v2738 * 2u + 11u], u32(v2756));
									}
								}
							}
							v2712 = v2731;
							v2713 = v2730;
							v2714 = v2729;
						}
						let v2757 = colliders_[v2698 + 20u];
						let v2758 = bitcast<f32>(v2757.z);
						let v2759 = bitcast<f32>(v2757.w);
						let v2760 = colliders_[v2698 + 21u];
						let v2761 = bitcast<f32>(v2760.x);
						let v2762 = bitcast<f32>(v2760.y);
						let v2763 = bitcast<f32>(v2760.z);
						let v2764 = bitcast<f32>(v2760.w);
						let v2765 = colliders_[v2698 + 22u];
						var v2766 = 1u;
						var v2767 = false;
						var v2768 = v1743;
						if (!((v2765.w == 4294967295u) & (((((v2758 * v2758) + (v2759 * v2759)) + (v2761 * v2761)) + (((v2762 * v2762) + (v2763 * v2763)) + (v2764 * v2764))) == 0f))) {
							let v2769 = colliders_[v2698 + 24u];
							let v2770 = bitcast<f32>(v2769.y);
							let v2771 = bitcast<f32>(v2769.z);
							let v2772 = bitcast<f32>(v2769.w);
							let v2773 = (((v2770 * v2770) + (v2771 * v2771)) + (v2772 * v2772));
							var v2774 = 1u;
							var v2775 = false;
							var v2776 = v1743;
							if (!((v2773 > 0f) & (sqrt(v2773) == 3e+38f))) {
								v2774 = 0u;
								v2775 = true;
								v2776 = v1753;
							}
							v2766 = v2774;
							v2767 = v2775;
							v2768 = v2776;
						}
						v2689 = v2766;
						v2690 = v2767;
						v2691 = v2712;
						v2692 = v2713;
						v2693 = v2714;
						v2694 = v1752;
						v2695 = v1751;
						v2696 = v1750;
						v2697 = v2768;
					}
					var v2777 = u32();
					var v2778 = v2689;
					var v2779 = true;
					if v2690 {
						let v2780 = (v1736 + 1u);
						v2777 = v2780;
						v2778 = 2u;
						v2779 = (v2780 == 4u);
					}
					if v2779 {
						v1728 = v2778;
						v1729 = v2691;
						v1730 = v2692;
						v1731 = v2693;
						v1732 = v2694;
						v1733 = v2695;
						v1734 = v2696;
						v1735 = v2697;
						break;
					}
					else {
						v1720 = v2777;
						v1721 = v2691;
						v1722 = v2692;
						v1723 = v2693;
						v1724 = v2694;
						v1725 = v2695;
						v1726 = v2696;
						v1727 = v2697;
						continue;
					}
				}
				var v2781 = v1729;
				var v2782 = v1730;
				var v2783 = v1731;
				var v2784 = v1732;
				var v2785 = v1733;
				var v2786 = v1734;
				if (!select((v1735 == 4294967295u), true, (v1728 != 2u))) {
					var v2787 = v1729;
					var v2788 = v1730;
					var v2789 = v1731;
					var v2790 = v1732;
					var v2791 = v1733;
					var v2792 = v1734;
					if v37 {
						let v2793 = bitcast<f32>(signature_[6u].x);
						let v2794 = bitcast<f32>(signature_[6u].y);
						let v2795 = bitcast<f32>(signature_[6u].z);
						let v2796 = (((v2793 * v2793) + (v2794 * v2794)) + (v2795 * v2795));
						var v2797 = f32();
						var v2798 = f32();
						var v2799 = f32();
						var v2800 = f32();
						var v2801 = f32();
						var v2802 = f32();
						var v2803 = f32();
						var v2804 = f32();
						var v2805 = f32();
						var v2806 = true;
						if (!((abs(v34) * v2796) < 1e-20f)) {
							let v2807 = sqrt(v2796);
							let v2808 = (v2807 * (-v34));
							let v2809 = (1f / v2807);
							let v2810 = (v2793 * v2809);
							let v2811 = (v2794 * v2809);
							let v2812 = (v2795 * v2809);
							let v2813 = (abs(v2808) < 0.03f);
							var v2814 = f32();
							var v2815 = true;
							if (!v2813) {
								v2814 = sin(v2808);
								v2815 = false;
							}
							var v2816 = v2814;
							if v2815 {
								v2816 = (v2808 * (1f - ((v2808 * v2808) / 6f)));
							}
							let v2817 = select((1f - cos(v2808)), (v2808 * (v2816 * 0.5f)), v2813);
							let v2818 = bitcast<f32>(signature_[2u].y);
							let v2819 = bitcast<f32>(signature_[2u].z);
							let v2820 = bitcast<f32>(signature_[2u].w);
							let v2821 = ((v2811 * v2820) - (v2812 * v2819));
							let v2822 = ((v2812 * v2818) - (v2810 * v2820));
							let v2823 = ((v2810 * v2819) - (v2811 * v2818));
							let v2824 = bitcast<f32>(signature_[3u].x);
							let v2825 = bitcast<f32>(signature_[3u].y);
							let v2826 = bitcast<f32>(signature_[3u].z);
							let v2827 = ((v2811 * v2826) - (v2812 * v2825));
							let v2828 = ((v2812 * v2824) - (v2810 * v2826));
							let v2829 = ((v2810 * v2825) - (v2811 * v2824));
							let v2830 = bitcast<f32>(signature_[3u].w);
							let v2831 = bitcast<f32>(signature_[4u].x);
							let v2832 = bitcast<f32>(signature_[4u].y);
							let v2833 = ((v2811 * v2832) - (v2812 * v2831));
							let v2834 = ((v2812 * v2830) - (v2810 * v2832));
							let v2835 = ((v2810 * v2831) - (v2811 * v2830));
							v2797 = ((v2832 + (v2816 * v2835)) + (v2817 * ((v2810 * v2834) - (v2811 * v2833))));
							v2798 = ((v2831 + (v2816 * v2834)) + (v2817 * ((v2812 * v2833) - (v2810 * v2835))));
							v2799 = ((v2830 + (v2816 * v2833)) + (v2817 * ((v2811 * v2835) - (v2812 * v2834))));
							v2800 = ((v2826 + (v2816 * v2829)) + (v2817 * ((v2810 * v2828) - (v2811 * v2827))));
							v2801 = ((v2825 + (v2816 * v2828)) + (v2817 * ((v2812 * v2827) - (v2810 * v2829))));
							v2802 = ((v2824 + (v2816 * v2827)) + (v2817 * ((v2811 * v2829) - (v2812 * v2828))));
							v2803 = ((v2818 + (v2816 * v2821)) + (v2817 * ((v2811 * v2823) - (v2812 * v2822))));
							v2804 = ((v2819 + (v2816 * v2822)) + (v2817 * ((v2812 * v2821) - (v2810 * v2823))));
							v2805 = ((v2820 + (v2816 * v2823)) + (v2817 * ((v2810 * v2822) - (v2811 * v2821))));
							v2806 = false;
						}
						var v2836 = v2805;
						var v2837 = v2804;
						var v2838 = v2803;
						var v2839 = v2802;
						var v2840 = v2801;
						var v2841 = v2800;
						var v2842 = v2799;
						var v2843 = v2798;
						var v2844 = v2797;
						if v2806 {
							v2836 = bitcast<f32>(signature_[2u].w);
							v2837 = bitcast<f32>(signature_[2u].z);
							v2838 = bitcast<f32>(signature_[2u].y);
							v2839 = bitcast<f32>(signature_[3u].x);
							v2840 = bitcast<f32>(signature_[3u].y);
							v2841 = bitcast<f32>(signature_[3u].z);
							v2842 = bitcast<f32>(signature_[3u].w);
							v2843 = bitcast<f32>(signature_[4u].x);
							v2844 = bitcast<f32>(signature_[4u].y);
						}
						let v2845 = bitcast<f32>(signature_[5u].y);
						let v2846 = bitcast<f32>(signature_[5u].z);
						let v2847 = bitcast<f32>(signature_[5u].w);
						let v2848 = (bitcast<f32>(signature_[4u].z) - (v34 * v2845));
						let v2849 = (bitcast<f32>(signature_[4u].w) - (v34 * v2846));
						let v2850 = (bitcast<f32>(signature_[5u].x) - (v34 * v2847));
						let v2851 = (v1734 - v2848);
						let v2852 = (v1733 - v2849);
						let v2853 = (v1732 - v2850);
						let v2854 = (((v2838 * v2851) + (v2837 * v2852)) + (v2836 * v2853));
						let v2855 = (((v2839 * v2851) + (v2840 * v2852)) + (v2841 * v2853));
						let v2856 = (((v2842 * v2851) + (v2843 * v2852)) + (v2844 * v2853));
						let v2857 = max((bitcast<f32>(signature_[6u].w) - v1703), 0f);
						let v2858 = max((bitcast<f32>(signature_[7u].x) - v1703), 0f);
						let v2859 = max((bitcast<f32>(signature_[7u].y) - v1703), 0f);
						let v2860 = min(max(v2854, (-v2857)), v2857);
						let v2861 = min(max(v2855, (-v2858)), v2858);
						let v2862 = min(max(v2856, (-v2859)), v2859);
						let v2863 = (v2860 == v2854);
						let v2864 = (v2861 == v2855);
						let v2865 = (v2862 == v2856);
						var v2866 = v1729;
						var v2867 = v1730;
						var v2868 = v1731;
						var v2869 = v1732;
						var v2870 = v1733;
						var v2871 = v1734;
						if (!((v2863 & v2864) & v2865)) {
							let v2872 = ((v2842 * v2862) + ((v2838 * v2860) + (v2839 * v2861)));
							let v2873 = ((v2843 * v2862) + ((v2837 * v2860) + (v2840 * v2861)));
							let v2874 = ((v2844 * v2862) + ((v2836 * v2860) + (v2841 * v2861)));
							let v2875 = (v2845 + ((v2794 * v2874) - (v2795 * v2873)));
							let v2876 = (v2846 + ((v2795 * v2872) - (v2793 * v2874)));
							let v2877 = (v2847 + ((v2793 * v2873) - (v2794 * v2872)));
							let v2878 = (v1731 - v2875);
							let v2879 = (v1730 - v2876);
							let v2880 = (v1729 - v2877);
							let v2881 = (select((-0f), 1f, v2863) * ((v2836 * v2880) + ((v2838 * v2878) + (v2837 * v2879))));
							let v2882 = (select((-0f), 1f, v2864) * ((v2841 * v2880) + ((v2839 * v2878) + (v2840 * v2879))));
							let v2883 = (select((-0f), 1f, v2865) * ((v2844 * v2880) + ((v2842 * v2878) + (v2843 * v2879))));
							v2866 = (v2877 + ((v2844 * v2883) + ((v2836 * v2881) + (v2841 * v2882))));
							v2867 = (v2876 + ((v2843 * v2883) + ((v2837 * v2881) + (v2840 * v2882))));
							v2868 = (v2875 + ((v2842 * v2883) + ((v2838 * v2881) + (v2839 * v2882))));
							v2869 = (v2850 + v2874);
							v2870 = (v2849 + v2873);
							v2871 = (v2848 + v2872);
						}
						v2787 = v2866;
						v2788 = v2867;
						v2789 = v2868;
						v2790 = v2869;
						v2791 = v2870;
						v2792 = v2871;
					}
					v2781 = v2787;
					v2782 = v2788;
					v2783 = v2789;
					v2784 = v2790;
					v2785 = v2791;
					v2786 = v2792;
				}
				v1697 = v2781;
				v1698 = v2782;
				v1699 = v2783;
				v1700 = v2784;
				v1701 = v2785;
				v1702 = v2786;
			}
			let v2884 = (v35 * 1.1f);
			let v2885 = stack[131u];
			var v2886 = v1697;
			var v2887 = v1698;
			var v2888 = v1699;
			if (!select((bitcast<f32>(v2885) > v2884), true, v1479)) {
				var v2889 = f32();
				var v2890 = f32();
				var v2891 = f32();
				var v2892 = f32();
				var v2893 = f32();
				var v2894 = f32();
				var v2895 = f32();
				var v2896 = f32();
				var v2897 = f32();
				var v2898 = f32();
				var v2899 = f32();
				var v2900 = f32();
				var v2901 = u32();
				var v2902 = f32();
				var v2903 = f32();
				var v2904 = f32();
				var v2905 = true;
				if v37 {
					let v2906 = (v23 + v34);
					let v2907 = bitcast<f32>(signature_[6u].x);
					let v2908 = bitcast<f32>(signature_[6u].y);
					let v2909 = bitcast<f32>(signature_[6u].z);
					let v2910 = (((v2907 * v2907) + (v2908 * v2908)) + (v2909 * v2909));
					var v2911 = f32();
					var v2912 = f32();
					var v2913 = f32();
					var v2914 = f32();
					var v2915 = f32();
					var v2916 = f32();
					var v2917 = f32();
					var v2918 = f32();
					var v2919 = f32();
					var v2920 = true;
					if (!((abs(v2906) * v2910) < 1e-20f)) {
						let v2921 = sqrt(v2910);
						let v2922 = (v2921 * (-v2906));
						let v2923 = (1f / v2921);
						let v2924 = (v2907 * v2923);
						let v2925 = (v2908 * v2923);
						let v2926 = (v2909 * v2923);
						let v2927 = (abs(v2922) < 0.03f);
						var v2928 = f32();
						var v2929 = true;
						if (!v2927) {
							v2928 = sin(v2922);
							v2929 = false;
						}
						var v2930 = v2928;
						if v2929 {
							v2930 = (v2922 * (1f - ((v2922 * v2922) / 6f)));
						}
						let v2931 = select((1f - cos(v2922)), (v2922 * (v2930 * 0.5f)), v2927);
						let v2932 = bitcast<f32>(signature_[2u].y);
						let v2933 = bitcast<f32>(signature_[2u].z);
						let v2934 = bitcast<f32>(signature_[2u].w);
						let v2935 = ((v2925 * v2934) - (v2926 * v2933));
						let v2936 = ((v2926 * v2932) - (v2924 * v2934));
						let v2937 = ((v2924 * v2933) - (v2925 * v2932));
						let v2938 = bitcast<f32>(signature_[3u].x);
						let v2939 = bitcast<f32>(signature_[3u].y);
						let v2940 = bitcast<f32>(signature_[3u].z);
						let v2941 = ((v2925 * v2940) - (v2926 * v2939));
						let v2942 = ((v2926 * v2938) - (v2924 * v2940));
						let v2943 = ((v2924 * v2939) - (v2925 * v2938));
						let v2944 = bitcast<f32>(signature_[3u].w);
						let v2945 = bitcast<f32>(signature_[4u].x);
						let v2946 = bitcast<f32>(signature_[4u].y);
						let v2947 = ((v2925 * v2946) - (v2926 * v2945));
						let v2948 = ((v2926 * v2944) - (v2924 * v2946));
						let v2949 = ((v2924 * v2945) - (v2925 * v2944));
						v2911 = ((v2946 + (v2930 * v2949)) + (v2931 * ((v2924 * v2948) - (v2925 * v2947))));
						v2912 = ((v2945 + (v2930 * v2948)) + (v2931 * ((v2926 * v2947) - (v2924 * v2949))));
						v2913 = ((v2944 + (v2930 * v2947)) + (v2931 * ((v2925 * v2949) - (v2926 * v2948))));
						v2914 = ((v2940 + (v2930 * v2943)) + (v2931 * ((v2924 * v2942) - (v2925 * v2941))));
						v2915 = ((v2939 + (v2930 * v2942)) + (v2931 * ((v2926 * v2941) - (v2924 * v2943))));
						v2916 = ((v2938 + (v2930 * v2941)) + (v2931 * ((v2925 * v2943) - (v2926 * v2942))));
						v2917 = ((v2932 + (v2930 * v2935)) + (v2931 * ((v2925 * v2937) - (v2926 * v2936))));
						v2918 = ((v2933 + (v2930 * v2936)) + (v2931 * ((v2926 * v2935) - (v2924 * v2937))));
						v2919 = ((v2934 + (v2930 * v2937)) + (v2931 * ((v2924 * v2936) - (v2925 * v2935))));
						v2920 = false;
					}
					var v2950 = v2919;
					var v2951 = v2918;
					var v2952 = v2917;
					var v2953 = v2916;
					var v2954 = v2915;
					var v2955 = v2914;
					var v2956 = v2913;
					var v2957 = v2912;
					var v2958 = v2911;
					if v2920 {
						v2950 = bitcast<f32>(signature_[2u].w);
						v2951 = bitcast<f32>(signature_[2u].z);
						v2952 = bitcast<f32>(signature_[2u].y);
						v2953 = bitcast<f32>(signature_[3u].x);
						v2954 = bitcast<f32>(signature_[3u].y);
						v2955 = bitcast<f32>(signature_[3u].z);
						v2956 = bitcast<f32>(signature_[3u].w);
						v2957 = bitcast<f32>(signature_[4u].x);
						v2958 = bitcast<f32>(signature_[4u].y);
					}
					let v2959 = (v12 - (bitcast<f32>(signature_[4u].z) - (v2906 * bitcast<f32>(signature_[5u].y))));
					let v2960 = (v13 - (bitcast<f32>(signature_[4u].w) - (v2906 * bitcast<f32>(signature_[5u].z))));
					let v2961 = (v14 - (bitcast<f32>(signature_[5u].x) - (v2906 * bitcast<f32>(signature_[5u].w))));
					let v2962 = (((v2952 * v2959) + (v2951 * v2960)) + (v2950 * v2961));
					let v2963 = (((v2953 * v2959) + (v2954 * v2960)) + (v2955 * v2961));
					let v2964 = (((v2956 * v2959) + (v2957 * v2960)) + (v2958 * v2961));
					let v2965 = bitcast<f32>(signature_[6u].w);
					let v2966 = bitcast<f32>(signature_[7u].x);
					let v2967 = bitcast<f32>(signature_[7u].y);
					let v2968 = (v2965 - v2884);
					let v2969 = (v2966 - v2884);
					let v2970 = (v2967 - v2884);
					let v2971 = ((((select(0u, 2u, (v2963 > v2969)) | u32((v2963 < (-v2969)))) << 2u) | (select(0u, 2u, (v2962 > v2968)) | u32((v2962 < (-v2968))))) | ((select(0u, 2u, (v2964 > v2970)) | u32((v2964 < (-v2970)))) << 4u));
					v2889 = v2952;
					v2890 = v2951;
					v2891 = v2950;
					v2892 = v2953;
					v2893 = v2954;
					v2894 = v2955;
					v2895 = v2956;
					v2896 = v2957;
					v2897 = v2958;
					v2898 = v2962;
					v2899 = v2963;
					v2900 = v2964;
					v2901 = v2971;
					v2902 = v2965;
					v2903 = v2966;
					v2904 = v2967;
					v2905 = false;
				}
				var v2972 = v2904;
				var v2973 = v2903;
				var v2974 = v2902;
				var v2975 = v2901;
				var v2976 = v2900;
				var v2977 = v2899;
				var v2978 = v2898;
				var v2979 = v2897;
				var v2980 = v2896;
				var v2981 = v2895;
				var v2982 = v2894;
				var v2983 = v2893;
				var v2984 = v2892;
				var v2985 = v2891;
				var v2986 = v2890;
				var v2987 = v2889;
				if v2905 {
					v2972 = bitcast<f32>(signature_[7u].y);
					v2973 = bitcast<f32>(signature_[7u].x);
					v2974 = bitcast<f32>(signature_[6u].w);
					v2975 = 0u;
					v2976 = 0f;
					v2977 = 0f;
					v2978 = 0f;
					v2979 = 0f;
					v2980 = 0f;
					v2981 = 0f;
					v2982 = 0f;
					v2983 = 0f;
					v2984 = 0f;
					v2985 = 0f;
					v2986 = 0f;
					v2987 = 0f;
				}
				let v2988 = (v2975 != 0u);
				let v2989 = (v137 & 1u);
				let v2990 = (v137 != 1u);
				let v2991 = (v137 & 4294967294u);
				let v2992 = (v2989 != 0u);
				let v2993 = (v2989 != 0u);
				let v2994 = v2991 * 2u;
				var v2995 = 0u;
				var v2996 = 4294967295u;
				var v2997 = u32();
				loop {
					let v2998 = v2995;
					let v2999 = v2996;
					let v3000 = v2998 * 2u;
					let v3001 = stack[v3000 * 4u + 128u];
					let v3002 = bitcast<f32>(v3001);
					let v3003 = stack[v3000 * 4u + 129u];
					let v3004 = bitcast<f32>(v3003);
					let v3005 = stack[v3000 * 4u + 130u];
					let v3006 = bitcast<f32>(v3005);
					let v3007 = stack[v3000 * 4u + 131u];
					let v3008 = bitcast<f32>(v3007);
					let v3009 = stack[v3000 * 4u + 135u];
					var v3010 = v2999;
					if v2988 {
						var v3011 = v2975;
						var v3012 = v2999;
						var v3013 = u32();
						loop {
							let v3014 = v3011;
							let v3015 = v3012;
							let v3016 = countTrailingZeros(v3014);
							let v3017 = select(0f, 1f, (v3016 < 2u));
							let v3018 = select(0f, 1f, ((v3016 & 30u) == 2u));
							let v3019 = select(0f, 1f, (v3016 > 3u));
							let v3020 = ((v3016 & 1u) == 0u);
							let v3021 = select((-v3019), v3019, v3020);
							let v3022 = select((-v3018), v3018, v3020);
							let v3023 = select((-v3017), v3017, v3020);
							let v3024 = ((v3006 * ((v2979 * v3021) + ((v2985 * v3023) + (v2982 * v3022)))) + ((v3002 * ((v2981 * v3021) + ((v2987 * v3023) + (v2984 * v3022)))) + (v3004 * ((v2980 * v3021) + ((v2986 * v3023) + (v2983 * v3022))))));
							let v3025 = select(v3015, v3009, ((v3024 < (-0.05f)) & (max(v3008, (((v2972 * v3019) + ((v2974 * v3017) + (v2973 * v3018))) + ((v2976 * v3021) + ((v2978 * v3023) + (v2977 * v3022))))) < v2884)));
							let v3026 = ((v3014 + 4294967295u) & v3014);
							if (v3026 == 0u) {
								v3013 = v3025;
								break;
							}
							else {
								v3011 = v3026;
								v3012 = v3025;
								continue;
							}
						}
						v3010 = v3013;
					}
					var v3027 = v3010;
					var v3028 = u32();
					var v3029 = true;
					if v2990 {
						var v3030 = 0u;
						var v3031 = v3010;
						var v3032 = u32();
						loop {
							let v3033 = v3030;
							let v3034 = v3031;
							let v3035 = v3033 * 2u;
							let v3036 = stack[v3035 * 4u + 128u];
							let v3037 = stack[v3035 * 4u + 129u];
							let v3038 = stack[v3035 * 4u + 130u];
							let v3039 = stack[v3035 * 4u + 131u];
							let v3040 = stack[v3035 * 4u + 136u];
							let v3041 = stack[v3035 * 4u + 137u];
							let v3042 = stack[v3035 * 4u + 138u];
							let v3043 = stack[v3035 * 4u + 139u];
							let v3044 = select((((((v3002 * bitcast<f32>(v3036)) + (v3004 * bitcast<f32>(v3037))) + (v3006 * bitcast<f32>(v3038))) < (-0.05f)) & (max(v3008, bitcast<f32>(v3039)) < v2884)), true, (((((v3002 * bitcast<f32>(v3040)) + (v3004 * bitcast<f32>(v3041))) + (v3006 * bitcast<f32>(v3042))) < (-0.05f)) & (max(v3008, bitcast<f32>(v3043)) < v2884)));
							let v3045 = select(v3034, v3009, v3044);
							let v3046 = (v3033 + 2u);
							if (v3046 == v2991) {
								v3032 = v3045;
								break;
							}
							else {
								v3030 = v3046;
								v3031 = v3045;
								continue;
							}
						}
						v3027 = v3032;
						v3028 = v3032;
						v3029 = v2992;
					}
					var v3047 = v3028;
					if v3029 {
						let v3048 = stack[v2994 * 4u + 128u];
						let v3049 = stack[v2994 * 4u + 129u];
						let v3050 = stack[v2994 * 4u + 130u];
						let v3051 = stack[v2994 * 4u + 131u];
						let v3052 = select(v3027, v3009, (((((v3002 * bitcast<f32>(v3048)) + (v3004 * bitcast<f32>(v3049))) + (v3006 * bitcast<f32>(v3050))) < (-0.05f)) & (max(v3008, bitcast<f32>(v3051)) < v2884)));
						v3047 = v3052;
					}
					let v3053 = (v2998 + 1u);
					if (v3053 == v137) {
						v2997 = v3047;
						break;
					}
					else {
						v2995 = v3053;
						v2996 = v3047;
						continue;
					}
				}
				var v3054 = v1697;
				var v3055 = v1698;
				var v3056 = v1699;
				if (v2997 != 4294967295u) {
					let v3057 = signature_[12u].z;
					let v3058 = v3057 + v2997 * 25u;
					let v3059 = colliders_[v3058 + 20u];
					let v3060 = colliders_[v3058 + 21u];
					let v3061 = bitcast<f32>(v3060.y);
					let v3062 = bitcast<f32>(v3060.z);
					let v3063 = bitcast<f32>(v3060.w);
					let v3064 = colliders_[v3058 + 19u];
					let v3065 = bitcast<f32>(v3064.w);
					let v3066 = bitcast<f32>(v3059.x);
					let v3067 = bitcast<f32>(v3059.y);
					let v3068 = (v12 - v3065);
					let v3069 = (v13 - v3066);
					let v3070 = (v14 - v3067);
					let v3071 = (bitcast<f32>(v3059.z) + ((v3062 * v3070) - (v3063 * v3069)));
					let v3072 = (bitcast<f32>(v3059.w) + ((v3063 * v3068) - (v3061 * v3070)));
					let v3073 = (bitcast<f32>(v3060.x) + ((v3061 * v3069) - (v3062 * v3068)));
					let v3074 = (v1699 - v3071);
					let v3075 = (v1698 - v3072);
					let v3076 = (v1697 - v3073);
					let v3077 = (1f / v23);
					let v3078 = (((((v3077 * (v1700 - v14)) - v3073) * v3076) + ((((v3077 * (v1702 - v12)) - v3071) * v3074) + (((v3077 * (v1701 - v13)) - v3072) * v3075))) / (((v3076 * v3076) + ((v3074 * v3074) + (v3075 * v3075))) + 1e-20f));
					let v3079 = (min(max(v3078, 0f), 1f) + (-1f));
					let v3080 = (v3074 * v3079);
					let v3081 = (v3075 * v3079);
					let v3082 = (v3076 * v3079);
					let v3083 = (v1699 + v3080);
					let v3084 = (v1698 + v3081);
					let v3085 = (v1697 + v3082);
					let v3086 = colliders_[v3058 + 22u];
					let v3087 = bitcast<f32>(v3086.z);
					if (!(v3087 == 0f)) {
						if (!(((v3082 * v3082) + ((v3080 * v3080) + (v3081 * v3081))) == 0f)) {
							let v3088 = (v1702 - v3065);
							let v3089 = (v1701 - v3066);
							let v3090 = (v1700 - v3067);
							let v3091 = (1f / v3087);
							let v3092 = (v3091 * ((v3090 * v3081) - (v3089 * v3082)));
							let v3093 = (v3091 * ((v3088 * v3082) - (v3090 * v3080)));
							let v3094 = (v3091 * ((v3089 * v3080) - (v3088 * v3081)));
							let v3095 = signature_[14u].z;
							let v3096 = v3095 * 2u + v2997 * 31u;
							let v3097 = wide_from_float(min(max((v3080 * (-16777216f)), (-1e+15f)), 1e+15f));
							let v3098 = u32(atomicAdd(&impulse_sums_[v3096 * 2u], u32(v3097.x)));
							let v3099 = (u32((v3098 > (v3097.x ^ 4294967295u))) + vec2u(v3097.y >> 0u, 0u).x);
							if (v3099 != 0u) {
								atomicAdd(&impulse_sums_[v3096 * 2u + 1u], u32(v3099));
							}
							let v3100 = wide_from_float(min(max((v3081 * (-16777216f)), (-1e+15f)), 1e+15f));
							let v3101 = u32(atomicAdd(&impulse_sums_[v3096 * 2u + 2u], u32(v3100.x)));
							let v3102 = (u32((v3101 > (v3100.x ^ 4294967295u))) + vec2u(v3100.y >> 0u, 0u).x);
							if (v3102 != 0u) {
								atomicAdd(&impulse_sums_[v3096 * 2u + 3u], u32(v3102));
							}
							let v3103 = wide_from_float(min(max((v3082 * (-16777216f)), (-1e+15f)), 1e+15f));
							let v3104 = u32(atomicAdd(&impulse_sums_[v3096 * 2u + 4u], u32(v3103.x)));
							let v3105 = (u32((v3104 > (v3103.x ^ 4294967295u))) + vec2u(v3103.y >> 0u, 0u).x);
							if (v3105 != 0u) {
								atomicAdd(&impulse_sums_[v3096 * 2u + 5u], u32(v3105));
							}
							let v3106 = wide_from_float(min(max((v3092 * 16777216f), (-1e+15f)), 1e+15f));
							let v3107 = u32(atomicAdd(&impulse_sums_[v3096 * 2u + 6u], u32(v3106.x)));
							let v3108 = (u32((v3107 > (v3106.x ^ 4294967295u))) + vec2u(v3106.y >> 0u, 0u).x);
							if (v3108 != 0u) {
								atomicAdd(&impulse_sums_[v3096 * 2u + 7u], u32(v3108));
							}
							let v3109 = wide_from_float(min(max((v3093 * 16777216f), (-1e+15f)), 1e+15f));
							let v3110 = u32(atomicAdd(&impulse_sums_[v3096 * 2u + 8u], u32(v3109.x)));
							let v3111 = (u32((v3110 > (v3109.x ^ 4294967295u))) + vec2u(v3109.y >> 0u, 0u).x);
							if (v3111 != 0u) {
								atomicAdd(&impulse_sums_[v3096 * 2u + 9u], u32(v3111));
							}
							let v3112 = wide_from_float(min(max((v3094 * 16777216f), (-1e+15f)), 1e+15f));
							let v3113 = u32(atomicAdd(&impulse_sums_[v3096 * 2u + 10u], u32(v3112.x)));
							let v3114 = (u32((v3113 > (v3112.x ^ 4294967295u))) + vec2u(v3112.y >> 0u, 0u).x);
							if (v3114 != 0u) {
								atomicAdd(&impulse_sums_[v3096 * 2u + 11u], u32(v3114));
							}
						}
					}
					v3054 = v3085;
					v3055 = v3084;
					v3056 = v3083;
				}
				v2886 = v3054;
				v2887 = v3055;
				v2888 = v3056;
			}
			let v3115 = bitcast<f32>(signature_[0u].w);
			let v3116 = state_[v7 + 4u];
			let v3117 = (((v3116.x * u32(i32(floor(min(max((v1700 * v3115), (-1e+09f)), 1e+09f))))) + u32(i32(floor(min(max((v1702 * v3115), (-1e+09f)), 1e+09f))))) + (v3116.y * u32(i32(floor(min(max((v1701 * v3115), (-1e+09f)), 1e+09f))))));
			let v3118 = state_[v7 + 3u];
			let v3119 = (v3117 & v3118.w);
			let v3120 = signature_[18u].z;
			let v3121 = v3120 * 4u + v6;
			cell_[v3121] = v3119;
			let v3122 = signature_[20u].x;
			let v3123 = signature_[19u].x;
			let v3124 = v3123 * 4u + v3119;
			let v3125 = u32(atomicAdd(&cell_count_[v3124], u32(1u)));
			point_[v10].x = bitcast<u32>(v1702);
			point_[v10].y = bitcast<u32>(v1701);
			point_[v10].z = bitcast<u32>(v1700);
			motion_[v16].x = bitcast<u32>(v2888);
			motion_[v16].y = bitcast<u32>(v2887);
			motion_[v16].z = bitcast<u32>(v2886);
			var v3126 = v3125;
			if (signature_[20u].y != 0u) {
				let v3127 = v3122 * 4u + v3119;
				let v3128 = u32(atomicExchange(&cell_last_[v3127], u32(v6)));
				v3126 = v3128;
			}
			let v3129 = signature_[19u].z;
			let v3130 = v3129 * 4u + v6;
			arrival_[v3130] = v3126;
		}
	}
}
