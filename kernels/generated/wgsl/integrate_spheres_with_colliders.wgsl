@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(20) var<uniform> materials_: array<vec4u, 96>;
@group(0) @binding(24) var<storage, read> collider_bvh_: array<vec4u>;
@group(0) @binding(26) var<storage, read> colliders_: array<vec4u>;
@group(0) @binding(28) var<storage, read> bodies_: array<vec2u>;
@group(0) @binding(30) var<storage, read_write> impulse_sums_: array<atomic<u32>>;
@group(0) @binding(32) var<storage, read> state_: array<vec4u>;
@group(0) @binding(36) var<storage, read_write> point_: array<vec4u>;
@group(0) @binding(37) var<storage, read_write> motion_: array<vec4u>;
@group(0) @binding(38) var<storage, read_write> cell_: array<u32>;
@group(0) @binding(39) var<storage, read_write> cell_count_: array<atomic<u32>>;
@group(0) @binding(40) var<storage, read_write> arrival_: array<u32>;
@group(0) @binding(41) var<storage, read_write> cell_last_: array<atomic<u32>>;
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
		let v7 = signature_[16u].x;
		let v8 = state_[v7];
		if (v6 < v8.x) {
			let v9 = signature_[18u].x;
			let v10 = v9 + v6;
			let v11 = point_[v10];
			let v12 = bitcast<f32>(v11.x);
			let v13 = bitcast<f32>(v11.y);
			let v14 = bitcast<f32>(v11.z);
			let v15 = signature_[18u].z;
			let v16 = v15 + v6;
			let v17 = motion_[v16];
			let v18 = bitcast<f32>(v17.x);
			let v19 = bitcast<f32>(v17.y);
			let v20 = bitcast<f32>(v17.z);
			let v21 = (v17.w > 3221225471u);
			let v22 = (!v21);
			let v23 = bitcast<f32>(signature_[1u].x);
			let v24 = (bitcast<f32>(signature_[1u].w) * v23);
			let v25 = (bitcast<f32>(signature_[2u].x) * v23);
			let v26 = (bitcast<f32>(signature_[2u].y) * v23);
			let v27 = bitcast<f32>(signature_[17u].z);
			let v28 = (v27 * (select(v18, (v18 - v24), v21) + v24));
			let v29 = (v27 * (select(v19, (v19 - v25), v21) + v25));
			let v30 = (v27 * (select(v20, (v20 - v26), v21) + v26));
			let v31 = (v12 + (v23 * v28));
			let v32 = (v13 + (v23 * v29));
			let v33 = (v14 + (v23 * v30));
			let v34 = bitcast<f32>(signature_[1u].y);
			let v35 = bitcast<f32>(signature_[0u].z);
			let v36 = bitcast<f32>(signature_[8u].x);
			let v37 = (signature_[8u].z != 0u);
			var v38 = v30;
			var v39 = v29;
			var v40 = v28;
			var v41 = v33;
			var v42 = v32;
			var v43 = v31;
			if v37 {
				let v44 = bitcast<f32>(signature_[6u].z);
				let v45 = bitcast<f32>(signature_[6u].w);
				let v46 = bitcast<f32>(signature_[7u].x);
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
					let v69 = bitcast<f32>(signature_[2u].w);
					let v70 = bitcast<f32>(signature_[3u].x);
					let v71 = bitcast<f32>(signature_[3u].y);
					let v72 = ((v62 * v71) - (v63 * v70));
					let v73 = ((v63 * v69) - (v61 * v71));
					let v74 = ((v61 * v70) - (v62 * v69));
					let v75 = bitcast<f32>(signature_[3u].z);
					let v76 = bitcast<f32>(signature_[3u].w);
					let v77 = bitcast<f32>(signature_[4u].x);
					let v78 = ((v62 * v77) - (v63 * v76));
					let v79 = ((v63 * v75) - (v61 * v77));
					let v80 = ((v61 * v76) - (v62 * v75));
					let v81 = bitcast<f32>(signature_[4u].y);
					let v82 = bitcast<f32>(signature_[4u].z);
					let v83 = bitcast<f32>(signature_[4u].w);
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
					v87 = bitcast<f32>(signature_[3u].y);
					v88 = bitcast<f32>(signature_[3u].x);
					v89 = bitcast<f32>(signature_[2u].w);
					v90 = bitcast<f32>(signature_[3u].z);
					v91 = bitcast<f32>(signature_[3u].w);
					v92 = bitcast<f32>(signature_[4u].x);
					v93 = bitcast<f32>(signature_[4u].y);
					v94 = bitcast<f32>(signature_[4u].z);
					v95 = bitcast<f32>(signature_[4u].w);
				}
				let v96 = bitcast<f32>(signature_[5u].w);
				let v97 = bitcast<f32>(signature_[6u].x);
				let v98 = bitcast<f32>(signature_[6u].y);
				let v99 = (bitcast<f32>(signature_[5u].x) - (v34 * v96));
				let v100 = (bitcast<f32>(signature_[5u].y) - (v34 * v97));
				let v101 = (bitcast<f32>(signature_[5u].z) - (v34 * v98));
				let v102 = (v31 - v99);
				let v103 = (v32 - v100);
				let v104 = (v33 - v101);
				let v105 = (((v89 * v102) + (v88 * v103)) + (v87 * v104));
				let v106 = (((v90 * v102) + (v91 * v103)) + (v92 * v104));
				let v107 = (((v93 * v102) + (v94 * v103)) + (v95 * v104));
				let v108 = max((bitcast<f32>(signature_[7u].y) - v35), 0f);
				let v109 = max((bitcast<f32>(signature_[7u].z) - v35), 0f);
				let v110 = max((bitcast<f32>(signature_[7u].w) - v35), 0f);
				var v111 = v30;
				var v112 = v29;
				var v113 = v28;
				var v114 = v33;
				var v115 = v32;
				var v116 = v31;
				if ((!(abs(v107) <= v110)) | ((!(abs(v105) <= v108)) | (!(abs(v106) <= v109)))) {
					let v117 = min(max(v105, (-v108)), v108);
					let v118 = min(max(v106, (-v109)), v109);
					let v119 = min(max(v107, (-v110)), v110);
					let v120 = ((v93 * v119) + ((v89 * v117) + (v90 * v118)));
					let v121 = ((v94 * v119) + ((v88 * v117) + (v91 * v118)));
					let v122 = ((v95 * v119) + ((v87 * v117) + (v92 * v118)));
					let v123 = (v96 + ((v45 * v122) - (v46 * v121)));
					let v124 = (v97 + ((v46 * v120) - (v44 * v122)));
					let v125 = (v98 + ((v44 * v121) - (v45 * v120)));
					let v126 = (-v36);
					let v127 = (v28 - v123);
					let v128 = (v29 - v124);
					let v129 = (v30 - v125);
					let v130 = (select(v126, 1f, (v117 == v105)) * ((v87 * v129) + ((v89 * v127) + (v88 * v128))));
					let v131 = (select(v126, 1f, (v118 == v106)) * ((v92 * v129) + ((v90 * v127) + (v91 * v128))));
					let v132 = (select(v126, 1f, (v119 == v107)) * ((v95 * v129) + ((v93 * v127) + (v94 * v128))));
					v111 = (v125 + ((v95 * v132) + ((v87 * v130) + (v92 * v131))));
					v112 = (v124 + ((v94 * v132) + ((v88 * v130) + (v91 * v131))));
					v113 = (v123 + ((v93 * v132) + ((v89 * v130) + (v90 * v131))));
					v114 = (v101 + v122);
					v115 = (v100 + v121);
					v116 = (v99 + v120);
				}
				v38 = v111;
				v39 = v112;
				v40 = v113;
				v41 = v114;
				v42 = v115;
				v43 = v116;
			}
			var v133 = (-3e+38f);
			var v134 = 0u;
			if v22 {
				let v135 = (v35 * 2f);
				let v136 = (v135 * v135);
				let v137 = (signature_[13u].z != 0u);
				let v138 = max(max((bitcast<f32>(signature_[10u].z) - v12), ((v12 - bitcast<f32>(signature_[11u].y)) + 0f)), 0f);
				let v139 = max(max((bitcast<f32>(signature_[10u].w) - v13), ((v13 - bitcast<f32>(signature_[11u].z)) + 0f)), 0f);
				let v140 = max(max((bitcast<f32>(signature_[11u].x) - v14), ((v14 - bitcast<f32>(signature_[11u].w)) + 0f)), 0f);
				let v141 = (((v138 * v138) + (v139 * v139)) + (v140 * v140));
				let v142 = (!(v141 >= v136));
				let v143 = sqrt(v141);
				let v144 = signature_[12u].x;
				let v145 = signature_[13u].x;
				let v146 = bitcast<f32>(signature_[1u].z);
				let v147 = (v35 * 1.5f);
				var v148 = 0u;
				var v149 = 3e+38f;
				var v150 = 0u;
				var v151 = v135;
				var v152 = 0u;
				var v153 = f32();
				var v154 = u32();
				var v155 = f32();
				var v156 = f32();
				loop {
					let v157 = v148;
					let v158 = v149;
					let v159 = v150;
					let v160 = v151;
					let v161 = v152;
					var v162 = v158;
					var v163 = v159;
					var v164 = v160;
					var v165 = 0u;
					var v166 = 3e+38f;
					if v137 {
						var v167 = v143;
						var v168 = 0u;
						var v169 = v160;
						var v170 = v159;
						var v171 = v158;
						if v142 {
							let v172 = collider_bvh_[v144];
							let v173 = collider_bvh_[v144 + 1u];
							let v174 = max(max((bitcast<f32>(v172.x) - v12), ((v12 - bitcast<f32>(v173.x)) + 0f)), 0f);
							let v175 = max(max((bitcast<f32>(v172.y) - v13), ((v13 - bitcast<f32>(v173.y)) + 0f)), 0f);
							let v176 = max(max((bitcast<f32>(v172.z) - v14), ((v14 - bitcast<f32>(v173.z)) + 0f)), 0f);
							let v177 = (v161 == 0u);
							var v178 = v158;
							var v179 = v159;
							var v180 = v160;
							var v181 = 0u;
							var v182 = (((v174 * v174) + (v175 * v175)) + (v176 * v176));
							var v183 = (v173.w | (v172.w << 3u));
							var v184 = 3e+38f;
							var v185 = 0u;
							var v186 = f32();
							var v187 = u32();
							var v188 = f32();
							var v189 = u32();
							var v190 = f32();
							loop {
								let v191 = v178;
								let v192 = v179;
								let v193 = v180;
								let v194 = v181;
								let v195 = v182;
								let v196 = v183;
								let v197 = v184;
								let v198 = v185;
								let v199 = (v195 < v136);
								let v200 = (v196 & 7u);
								var v201 = v195;
								var v202 = v196;
								var v203 = v197;
								var v204 = v198;
								var v205 = v199;
								var v206 = v200;
								if (v199 & (v200 == 0u)) {
									var v207 = v198;
									var v208 = v197;
									var v209 = v196;
									var v210 = f32();
									var v211 = u32();
									var v212 = bool();
									var v213 = u32();
									var v214 = u32();
									var v215 = f32();
									loop {
										let v216 = v207;
										let v217 = v208;
										let v218 = v209;
										let v219 = v144 + (v218 >> 3u) * 2u;
										let v220 = collider_bvh_[v219];
										let v221 = collider_bvh_[v219 + 1u];
										let v222 = (v221.w | (v220.w << 3u));
										let v223 = max(max((bitcast<f32>(v220.x) - v12), ((v12 - bitcast<f32>(v221.x)) + 0f)), 0f);
										let v224 = max(max((bitcast<f32>(v220.y) - v13), ((v13 - bitcast<f32>(v221.y)) + 0f)), 0f);
										let v225 = max(max((bitcast<f32>(v220.z) - v14), ((v14 - bitcast<f32>(v221.z)) + 0f)), 0f);
										let v226 = (((v223 * v223) + (v224 * v224)) + (v225 * v225));
										let v227 = collider_bvh_[v219 + 2u];
										let v228 = collider_bvh_[v219 + 3u];
										let v229 = (v228.w | (v227.w << 3u));
										let v230 = max(max((bitcast<f32>(v227.x) - v12), ((v12 - bitcast<f32>(v228.x)) + 0f)), 0f);
										let v231 = max(max((bitcast<f32>(v227.y) - v13), ((v13 - bitcast<f32>(v228.y)) + 0f)), 0f);
										let v232 = max(max((bitcast<f32>(v227.z) - v14), ((v14 - bitcast<f32>(v228.z)) + 0f)), 0f);
										let v233 = (((v230 * v230) + (v231 * v231)) + (v232 * v232));
										let v234 = (v226 <= v233);
										let v235 = select(v226, v233, v234);
										let v236 = select(v229, v222, v234);
										let v237 = select(v233, v226, v234);
										var v238 = f32();
										var v239 = true;
										if (!(v235 < v136)) {
											v238 = min(v235, v217);
											v239 = false;
										}
										var v240 = v238;
										var v241 = v216;
										if v239 {
											stack[v216 * 2u] = select(v222, v229, v234);
											stack[v216 * 2u + 1u] = bitcast<u32>(v235);
											v240 = v217;
											v241 = (v216 + 1u);
										}
										let v242 = (v237 < v136);
										let v243 = (v236 & 7u);
										if (!(v242 & (v243 == 0u))) {
											v210 = v240;
											v211 = v241;
											v212 = v242;
											v213 = v243;
											v214 = v236;
											v215 = v237;
											break;
										}
										else {
											v207 = v241;
											v208 = v240;
											v209 = v236;
											continue;
										}
									}
									v201 = v215;
									v202 = v214;
									v203 = v210;
									v204 = v211;
									v205 = v212;
									v206 = v213;
								}
								var v244 = f32();
								var v245 = true;
								if (!v205) {
									v244 = min(v201, v203);
									v245 = false;
								}
								var v246 = v191;
								var v247 = v192;
								var v248 = v193;
								var v249 = v194;
								var v250 = v244;
								if v245 {
									var v251 = v194;
									var v252 = v193;
									var v253 = v192;
									var v254 = v191;
									if (v206 != 0u) {
										let v255 = (v202 >> 3u);
										var v256 = 0u;
										var v257 = v194;
										var v258 = v193;
										var v259 = v192;
										var v260 = v191;
										var v261 = f32();
										var v262 = u32();
										var v263 = f32();
										var v264 = u32();
										loop {
											let v265 = v256;
											let v266 = v257;
											let v267 = v258;
											let v268 = v259;
											let v269 = v260;
											let v270 = (v265 + v255);
											let v271 = v145 + v270 * 27u;
											let v272 = colliders_[v271 + 4u];
											var v273 = f32();
											var v274 = u32();
											var v275 = f32();
											var v276 = true;
											if (v272.x != 5u) {
												var v277 = v267;
												var v278 = v268;
												var v279 = v269;
												if v177 {
													let v280 = colliders_[v271 + 18u];
													let v281 = colliders_[v271 + 19u];
													let v282 = (v12 - bitcast<f32>(v280.w));
													let v283 = (v13 - bitcast<f32>(v281.x));
													let v284 = (v14 - bitcast<f32>(v281.y));
													let v285 = colliders_[v271 + 16u];
													let v286 = bitcast<f32>(v285.z);
													let v287 = bitcast<f32>(v285.w);
													let v288 = colliders_[v271 + 17u];
													let v289 = bitcast<f32>(v288.x);
													let v290 = (((v282 * v286) + (v283 * v287)) + (v284 * v289));
													let v291 = bitcast<f32>(v288.y);
													let v292 = bitcast<f32>(v288.z);
													let v293 = bitcast<f32>(v288.w);
													let v294 = (((v282 * v291) + (v283 * v292)) + (v284 * v293));
													let v295 = bitcast<f32>(v280.x);
													let v296 = bitcast<f32>(v280.y);
													let v297 = bitcast<f32>(v280.z);
													let v298 = (((v282 * v295) + (v283 * v296)) + (v284 * v297));
													let v299 = colliders_[v271 + 4u];
													let v300 = bitcast<f32>(v299.y);
													let v301 = bitcast<f32>(v299.z);
													let v302 = bitcast<f32>(v299.w);
													var v303 = f32();
													var v304 = f32();
													var v305 = f32();
													var v306 = f32();
													var v307 = false;
													var v308 = true;
													if (i32(v272.x) >= i32(2u)) {
														var v309 = f32();
														var v310 = f32();
														var v311 = f32();
														var v312 = f32();
														var v313 = false;
														var v314 = true;
														if (i32(v272.x) >= i32(3u)) {
															var v315 = f32();
															var v316 = f32();
															var v317 = f32();
															var v318 = f32();
															var v319 = true;
															if (v272.x == 3u) {
																let v320 = (v294 - min(max(v294, (v300 - v301)), (v301 - v300)));
																let v321 = sqrt(((v298 * v298) + ((v290 * v290) + (v320 * v320))));
																let v322 = (v321 > 1e-12f);
																let v323 = (1f / v321);
																v315 = select(0f, (v298 * v323), v322);
																v316 = select(1f, (v320 * v323), v322);
																v317 = select(0f, (v290 * v323), v322);
																v318 = (v321 - v300);
																v319 = false;
															}
															v309 = v315;
															v310 = v316;
															v311 = v317;
															v312 = v318;
															v313 = v319;
															v314 = false;
														}
														var v324 = v309;
														var v325 = v310;
														var v326 = v311;
														var v327 = v312;
														if v314 {
															let v328 = sqrt(((v290 * v290) + (v298 * v298)));
															var v329 = 1f;
															var v330 = 0f;
															if (v328 > 1e-12f) {
																v329 = (v290 / v328);
																v330 = (v298 / v328);
															}
															let v331 = select(1f, (-1f), (v294 < 0f));
															let v332 = (abs(v328) - v300);
															let v333 = (abs(v294) - v301);
															let v334 = max(v332, 0f);
															let v335 = max(v333, 0f);
															let v336 = sqrt(((v335 * v335) + (v334 * v334)));
															var v337 = f32();
															var v338 = f32();
															var v339 = f32();
															var v340 = true;
															if (!(v336 > 1e-12f)) {
																var v341 = v331;
																var v342 = 0f;
																var v343 = v333;
																if ((!(v333 >= (-1e+30f))) | (!(v333 >= v332))) {
																	let v344 = (!(v332 >= (-1e+30f)));
																	v341 = 0f;
																	v342 = select(1f, 0f, v344);
																	v343 = select(v332, (-1e+30f), v344);
																}
																v337 = v341;
																v338 = v342;
																v339 = v343;
																v340 = false;
															}
															var v345 = v339;
															var v346 = v338;
															var v347 = v337;
															if v340 {
																let v348 = (1f / v336);
																v345 = v336;
																v346 = (v334 * v348);
																v347 = ((v331 * v335) * v348);
															}
															v324 = ((v330 * v346) + 0f);
															v325 = ((v346 * 0f) + v347);
															v326 = ((v329 * v346) + 0f);
															v327 = v345;
														}
														v303 = v324;
														v304 = v325;
														v305 = v326;
														v306 = v327;
														v307 = v313;
														v308 = false;
													}
													var v349 = v303;
													var v350 = v304;
													var v351 = v305;
													var v352 = v306;
													var v353 = false;
													var v354 = v307;
													if v308 {
														var v355 = f32();
														var v356 = f32();
														var v357 = f32();
														var v358 = f32();
														var v359 = true;
														if (i32(v272.x) >= i32(1u)) {
															let v360 = select(1f, (-1f), (v290 < 0f));
															let v361 = select(1f, (-1f), (v294 < 0f));
															let v362 = select(1f, (-1f), (v298 < 0f));
															let v363 = (abs(v290) - v300);
															let v364 = (abs(v294) - v301);
															let v365 = (abs(v298) - v302);
															let v366 = max(v363, 0f);
															let v367 = max(v364, 0f);
															let v368 = max(v365, 0f);
															let v369 = sqrt((((v366 * v366) + (v367 * v367)) + (v368 * v368)));
															var v370 = f32();
															var v371 = f32();
															var v372 = f32();
															var v373 = f32();
															var v374 = true;
															if (!(v369 > 1e-12f)) {
																var v375 = 0f;
																var v376 = v361;
																var v377 = 0f;
																var v378 = v364;
																if select((!(v364 >= v365)), true, (!(v364 >= v363))) {
																	let v379 = (!(v363 >= v365));
																	v375 = select(0f, v362, v379);
																	v376 = 0f;
																	v377 = select(v360, 0f, v379);
																	v378 = select(v363, v365, v379);
																}
																v370 = v375;
																v371 = v376;
																v372 = v377;
																v373 = v378;
																v374 = false;
															}
															var v380 = v370;
															var v381 = v371;
															var v382 = v372;
															var v383 = v373;
															if v374 {
																let v384 = (1f / v369);
																v380 = ((v362 * v368) * v384);
																v381 = ((v361 * v367) * v384);
																v382 = ((v360 * v366) * v384);
																v383 = v369;
															}
															v355 = v380;
															v356 = v381;
															v357 = v382;
															v358 = v383;
															v359 = false;
														}
														var v385 = false;
														var v386 = v307;
														if v359 {
															v385 = true;
															v386 = (v272.x != 0u);
														}
														v349 = v355;
														v350 = v356;
														v351 = v357;
														v352 = v358;
														v353 = v385;
														v354 = v386;
													}
													var v387 = v349;
													var v388 = v350;
													var v389 = v351;
													var v390 = v352;
													var v391 = v353;
													if v354 {
														v387 = v302;
														v388 = v301;
														v389 = v300;
														v390 = (((v290 * v300) + (v294 * v301)) + (v298 * v302));
														v391 = false;
													}
													var v392 = v390;
													var v393 = v389;
													var v394 = v388;
													var v395 = v387;
													if v391 {
														let v396 = sqrt((((v290 * v290) + (v294 * v294)) + (v298 * v298)));
														let v397 = (v396 > 1e-12f);
														let v398 = (1f / v396);
														v392 = (v396 - v300);
														v393 = select(0f, (v290 * v398), v397);
														v394 = select(1f, (v294 * v398), v397);
														v395 = select(0f, (v298 * v398), v397);
													}
													var v399 = v268;
													if (v392 < v135) {
														let v400 = (((v286 * v393) + (v291 * v394)) + (v295 * v395));
														let v401 = (((v287 * v393) + (v292 * v394)) + (v296 * v395));
														let v402 = (((v289 * v393) + (v293 * v394)) + (v297 * v395));
														let v403 = (((v286 * 0f) + (v291 * 0f)) + (v295 * 0f));
														let v404 = (((v287 * 0f) + (v292 * 0f)) + (v296 * 0f));
														let v405 = (((v289 * 0f) + (v293 * 0f)) + (v297 * 0f));
														var v406 = 0u;
														var v407 = true;
														if (v268 != 0u) {
															let v408 = (v392 * v400);
															let v409 = (v392 * v401);
															let v410 = (v392 * v402);
															var v411 = 0u;
															var v412 = bool();
															var v413 = u32();
															loop {
																let v414 = v411;
																let v415 = v414 * 2u;
																let v416 = stack[v415 * 4u + 131u];
																let v417 = bitcast<f32>(v416);
																var v418 = u32();
																var v419 = true;
																var v420 = v414;
																var v421 = true;
																if (v417 <= v392) {
																	let v422 = stack[v415 * 4u + 128u];
																	let v423 = stack[v415 * 4u + 129u];
																	let v424 = stack[v415 * 4u + 130u];
																	var v425 = u32();
																	var v426 = false;
																	var v427 = true;
																	if (!((v417 - ((v410 * bitcast<f32>(v424)) + ((v408 * bitcast<f32>(v422)) + (v409 * bitcast<f32>(v423))))) <= (abs(v417) * 0.3f))) {
																		let v428 = (v414 + 1u);
																		v425 = v428;
																		v426 = true;
																		v427 = (v428 == v268);
																	}
																	v418 = v425;
																	v419 = v426;
																	v420 = v268;
																	v421 = v427;
																}
																if v421 {
																	v412 = v419;
																	v413 = v420;
																	break;
																}
																else {
																	v411 = v418;
																	continue;
																}
															}
															v406 = v413;
															v407 = v412;
														}
														var v429 = v268;
														if v407 {
															var v430 = v406;
															var v431 = v270;
															var v432 = v405;
															var v433 = v404;
															var v434 = v403;
															var v435 = v392;
															var v436 = v402;
															var v437 = v401;
															var v438 = v400;
															if (v406 < v268) {
																let v439 = (abs(v392) * 0.3f);
																var v440 = v406;
																var v441 = v406;
																var v442 = v270;
																var v443 = v405;
																var v444 = v404;
																var v445 = v403;
																var v446 = v392;
																var v447 = v402;
																var v448 = v401;
																var v449 = v400;
																var v450 = f32();
																var v451 = f32();
																var v452 = f32();
																var v453 = f32();
																var v454 = f32();
																var v455 = f32();
																var v456 = f32();
																var v457 = u32();
																var v458 = u32();
																loop {
																	let v459 = v440;
																	let v460 = v441;
																	let v461 = v442;
																	let v462 = v443;
																	let v463 = v444;
																	let v464 = v445;
																	let v465 = v446;
																	let v466 = v447;
																	let v467 = v448;
																	let v468 = v449;
																	let v469 = v459 * 2u;
																	let v470 = stack[v469 * 4u + 128u];
																	let v471 = bitcast<f32>(v470);
																	let v472 = stack[v469 * 4u + 129u];
																	let v473 = bitcast<f32>(v472);
																	let v474 = stack[v469 * 4u + 130u];
																	let v475 = bitcast<f32>(v474);
																	let v476 = stack[v469 * 4u + 131u];
																	let v477 = bitcast<f32>(v476);
																	var v478 = v468;
																	var v479 = v467;
																	var v480 = v466;
																	var v481 = v465;
																	var v482 = v464;
																	var v483 = v463;
																	var v484 = v462;
																	var v485 = v461;
																	var v486 = v460;
																	if (!((v392 - ((v402 * (v475 * v477)) + ((v400 * (v471 * v477)) + (v401 * (v473 * v477))))) <= v439)) {
																		let v487 = stack[v469 * 4u + 135u];
																		let v488 = stack[v469 * 4u + 134u];
																		let v489 = stack[v469 * 4u + 133u];
																		let v490 = stack[v469 * 4u + 132u];
																		let v491 = v460 * 2u;
																		stack[v491 * 4u + 128u] = bitcast<u32>(v468);
																		stack[v491 * 4u + 129u] = bitcast<u32>(v467);
																		stack[v491 * 4u + 130u] = bitcast<u32>(v466);
																		stack[v491 * 4u + 131u] = bitcast<u32>(v465);
																		stack[v491 * 4u + 132u] = bitcast<u32>(v464);
																		stack[v491 * 4u + 133u] = bitcast<u32>(v463);
																		stack[v491 * 4u + 134u] = bitcast<u32>(v462);
																		stack[v491 * 4u + 135u] = v461;
																		v478 = v471;
																		v479 = v473;
																		v480 = v475;
																		v481 = v477;
																		v482 = bitcast<f32>(v490);
																		v483 = bitcast<f32>(v489);
																		v484 = bitcast<f32>(v488);
																		v485 = v487;
																		v486 = (v460 + 1u);
																	}
																	let v492 = (v459 + 1u);
																	if (v492 == v268) {
																		v450 = v478;
																		v451 = v479;
																		v452 = v480;
																		v453 = v481;
																		v454 = v482;
																		v455 = v483;
																		v456 = v484;
																		v457 = v485;
																		v458 = v486;
																		break;
																	}
																	else {
																		v440 = v492;
																		v441 = v486;
																		v442 = v485;
																		v443 = v484;
																		v444 = v483;
																		v445 = v482;
																		v446 = v481;
																		v447 = v480;
																		v448 = v479;
																		v449 = v478;
																		continue;
																	}
																}
																v430 = v458;
																v431 = v457;
																v432 = v456;
																v433 = v455;
																v434 = v454;
																v435 = v453;
																v436 = v452;
																v437 = v451;
																v438 = v450;
															}
															var v493 = v430;
															if (v430 < 4u) {
																let v494 = v430 * 2u;
																stack[v494 * 4u + 128u] = bitcast<u32>(v438);
																stack[v494 * 4u + 129u] = bitcast<u32>(v437);
																stack[v494 * 4u + 130u] = bitcast<u32>(v436);
																stack[v494 * 4u + 131u] = bitcast<u32>(v435);
																stack[v494 * 4u + 132u] = bitcast<u32>(v434);
																stack[v494 * 4u + 133u] = bitcast<u32>(v433);
																stack[v494 * 4u + 134u] = bitcast<u32>(v432);
																stack[v494 * 4u + 135u] = v431;
																v493 = (v430 + 1u);
															}
															v429 = v493;
														}
														v399 = v429;
													}
													let v495 = colliders_[v271 + 22u];
													let v496 = colliders_[v271 + 23u];
													let v497 = bitcast<f32>(v496.y);
													let v498 = bitcast<f32>(v496.z);
													let v499 = bitcast<f32>(v496.w);
													let v500 = colliders_[v271 + 21u];
													let v501 = (v12 - bitcast<f32>(v500.w));
													let v502 = (v13 - bitcast<f32>(v495.x));
													let v503 = (v14 - bitcast<f32>(v495.y));
													let v504 = (bitcast<f32>(v495.z) + ((v498 * v503) - (v499 * v502)));
													let v505 = (bitcast<f32>(v495.w) + ((v499 * v501) - (v497 * v503)));
													let v506 = (bitcast<f32>(v496.x) + ((v497 * v502) - (v498 * v501)));
													let v507 = colliders_[v271 + 2u];
													let v508 = (bitcast<f32>(v507.z) + (sqrt(((v506 * v506) + ((v504 * v504) + (v505 * v505)))) * 2f));
													let v509 = colliders_[v271 + 24u];
													let v510 = (v392 - (v23 * v508));
													v277 = min(v267, v510);
													v278 = v399;
													v279 = min(v269, (v510 - select(3e+38f, (v146 * v508), (v509.w == 4294967295u))));
												}
												v273 = v277;
												v274 = v278;
												v275 = v279;
												v276 = false;
											}
											var v511 = v275;
											var v512 = v274;
											var v513 = v273;
											var v514 = v266;
											if v276 {
												let v515 = (v266 + 1u);
												let v516 = (v266 - v161);
												if (v516 < 8u) {
													local0[v516] = v270;
												}
												v511 = v269;
												v512 = v268;
												v513 = v267;
												v514 = v515;
											}
											let v517 = (v265 + 1u);
											if (v517 == v206) {
												v261 = v511;
												v262 = v512;
												v263 = v513;
												v264 = v514;
												break;
											}
											else {
												v256 = v517;
												v257 = v514;
												v258 = v513;
												v259 = v512;
												v260 = v511;
												continue;
											}
										}
										v251 = v264;
										v252 = v263;
										v253 = v262;
										v254 = v261;
									}
									v246 = v254;
									v247 = v253;
									v248 = v252;
									v249 = v251;
									v250 = v203;
								}
								var v518 = u32();
								var v519 = u32();
								var v520 = f32();
								var v521 = true;
								if (v204 != 0u) {
									let v522 = (v204 + 4294967295u);
									let v523 = stack[v522 * 2u];
									let v524 = stack[v522 * 2u + 1u];
									v518 = v522;
									v519 = v523;
									v520 = bitcast<f32>(v524);
									v521 = false;
								}
								if v521 {
									v186 = v246;
									v187 = v247;
									v188 = v248;
									v189 = v249;
									v190 = v250;
									break;
								}
								else {
									v178 = v246;
									v179 = v247;
									v180 = v248;
									v181 = v249;
									v182 = v520;
									v183 = v519;
									v184 = v250;
									v185 = v518;
									continue;
								}
							}
							v167 = sqrt(v190);
							v168 = v189;
							v169 = v188;
							v170 = v187;
							v171 = v186;
						}
						v162 = v171;
						v163 = v170;
						v164 = v169;
						v165 = v168;
						v166 = v167;
					}
					var v525 = v164;
					var v526 = v163;
					var v527 = v162;
					if (v165 != v161) {
						let v528 = min(max((v165 + v157), 1u), 8u);
						var v529 = 0u;
						var v530 = v164;
						var v531 = v163;
						var v532 = v162;
						var v533 = f32();
						var v534 = f32();
						var v535 = u32();
						loop {
							let v536 = v529;
							let v537 = v530;
							let v538 = v531;
							let v539 = v532;
							let v540 = local0[v536];
							let v541 = v145 + v540 * 27u;
							let v542 = colliders_[v541 + 18u];
							let v543 = colliders_[v541 + 19u];
							let v544 = colliders_[v541 + 16u];
							let v545 = bitcast<f32>(v544.z);
							let v546 = bitcast<f32>(v544.w);
							let v547 = colliders_[v541 + 17u];
							let v548 = bitcast<f32>(v547.x);
							let v549 = bitcast<f32>(v547.y);
							let v550 = bitcast<f32>(v547.z);
							let v551 = bitcast<f32>(v547.w);
							let v552 = bitcast<f32>(v542.x);
							let v553 = bitcast<f32>(v542.y);
							let v554 = bitcast<f32>(v542.z);
							let v555 = colliders_[v541 + 5u];
							let v556 = bitcast<f32>(v555.x);
							let v557 = bitcast<f32>(v555.y);
							let v558 = bitcast<f32>(v555.z);
							let v559 = bitcast<f32>(v555.w);
							let v560 = colliders_[v541 + 6u];
							let v561 = bitcast<f32>(v560.x);
							let v562 = bitcast<f32>(v560.y);
							let v563 = bitcast<f32>(v560.z);
							let v564 = bitcast<f32>(v560.w);
							let v565 = colliders_[v541 + 7u];
							let v566 = bitcast<f32>(v565.x);
							let v567 = colliders_[v541 + 9u];
							let v568 = bitcast<f32>(v567.z);
							let v569 = bitcast<f32>(v567.w);
							let v570 = colliders_[v541 + 10u];
							let v571 = bitcast<f32>(v570.x);
							let v572 = colliders_[v541 + 8u];
							let v573 = colliders_[v541 + 2u];
							let v574 = (v12 - bitcast<f32>(v542.w));
							let v575 = (v13 - bitcast<f32>(v543.x));
							let v576 = (v14 - bitcast<f32>(v543.y));
							let v577 = (((v574 * v545) + (v575 * v546)) + (v576 * v548));
							let v578 = (((v574 * v549) + (v575 * v550)) + (v576 * v551));
							let v579 = (((v574 * v552) + (v575 * v553)) + (v576 * v554));
							let v580 = select(0f, (v23 + bitcast<f32>(v573.w)), (bitcast<f32>(v573.z) > 0f));
							let v581 = ((v579 * bitcast<f32>(v572.w)) + ((v578 * bitcast<f32>(v572.x)) + (v577 * bitcast<f32>(v565.y))));
							let v582 = ((v579 * bitcast<f32>(v567.x)) + ((v578 * bitcast<f32>(v572.y)) + (v577 * bitcast<f32>(v565.z))));
							let v583 = ((v579 * bitcast<f32>(v567.y)) + ((v578 * bitcast<f32>(v572.z)) + (v577 * bitcast<f32>(v565.w))));
							let v584 = colliders_[v541 + 3u];
							let v585 = colliders_[v541];
							let v586 = v585.x + (v584.x * u32(min(max((bitcast<f32>(v584.y) * v580), 0f), 7f))) * 2u;
							let v587 = pool_[v586];
							let v588 = pool_[v586 + 1u];
							let v589 = (v568 * max(max((bitcast<f32>(v587.x) - v581), ((v581 - bitcast<f32>(v588.x)) + 0f)), 0f));
							let v590 = (v569 * max(max((bitcast<f32>(v587.y) - v582), ((v582 - bitcast<f32>(v588.y)) + 0f)), 0f));
							let v591 = (v571 * max(max((bitcast<f32>(v587.z) - v583), ((v583 - bitcast<f32>(v588.z)) + 0f)), 0f));
							let v592 = (!(v580 == 0f));
							let v593 = (!((((v563 * ((v557 * v562) - (v558 * v561))) + (((v558 * v559) - (v556 * v562)) * v564)) + (((v556 * v561) - (v557 * v559)) * v566)) > 0f));
							var v594 = 0f;
							var v595 = 0u;
							var v596 = false;
							var v597 = 0f;
							var v598 = 0f;
							var v599 = 0f;
							var v600 = v136;
							var v601 = false;
							var v602 = (((v589 * v589) + (v590 * v590)) + (v591 * v591));
							var v603 = (v588.w | (v587.w << 3u));
							var v604 = 3e+38f;
							var v605 = 0u;
							var v606 = f32();
							var v607 = u32();
							var v608 = bool();
							var v609 = f32();
							var v610 = f32();
							var v611 = f32();
							var v612 = f32();
							var v613 = bool();
							var v614 = f32();
							loop {
								let v615 = v594;
								let v616 = v595;
								let v617 = v596;
								let v618 = v597;
								let v619 = v598;
								let v620 = v599;
								let v621 = v600;
								let v622 = v601;
								let v623 = v602;
								let v624 = v603;
								let v625 = v604;
								let v626 = v605;
								let v627 = (v623 < v621);
								let v628 = (v624 & 7u);
								var v629 = v623;
								var v630 = v624;
								var v631 = v625;
								var v632 = v626;
								var v633 = v627;
								var v634 = v628;
								if (v627 & (v628 == 0u)) {
									var v635 = v626;
									var v636 = v625;
									var v637 = v624;
									var v638 = f32();
									var v639 = u32();
									var v640 = bool();
									var v641 = u32();
									var v642 = u32();
									var v643 = f32();
									loop {
										let v644 = v635;
										let v645 = v636;
										let v646 = v637;
										let v647 = v586 + (v646 >> 3u) * 2u;
										let v648 = pool_[v647];
										let v649 = pool_[v647 + 1u];
										let v650 = (v649.w | (v648.w << 3u));
										let v651 = (v568 * max(max((bitcast<f32>(v648.x) - v581), ((v581 - bitcast<f32>(v649.x)) + 0f)), 0f));
										let v652 = (v569 * max(max((bitcast<f32>(v648.y) - v582), ((v582 - bitcast<f32>(v649.y)) + 0f)), 0f));
										let v653 = (v571 * max(max((bitcast<f32>(v648.z) - v583), ((v583 - bitcast<f32>(v649.z)) + 0f)), 0f));
										let v654 = (((v651 * v651) + (v652 * v652)) + (v653 * v653));
										let v655 = pool_[v647 + 2u];
										let v656 = pool_[v647 + 3u];
										let v657 = (v656.w | (v655.w << 3u));
										let v658 = (v568 * max(max((bitcast<f32>(v655.x) - v581), ((v581 - bitcast<f32>(v656.x)) + 0f)), 0f));
										let v659 = (v569 * max(max((bitcast<f32>(v655.y) - v582), ((v582 - bitcast<f32>(v656.y)) + 0f)), 0f));
										let v660 = (v571 * max(max((bitcast<f32>(v655.z) - v583), ((v583 - bitcast<f32>(v656.z)) + 0f)), 0f));
										let v661 = (((v658 * v658) + (v659 * v659)) + (v660 * v660));
										let v662 = (v654 <= v661);
										let v663 = select(v654, v661, v662);
										let v664 = select(v657, v650, v662);
										let v665 = select(v661, v654, v662);
										var v666 = f32();
										var v667 = true;
										if (!(v663 < v621)) {
											v666 = min(v663, v645);
											v667 = false;
										}
										var v668 = v666;
										var v669 = v644;
										if v667 {
											stack[v644 * 2u] = select(v650, v657, v662);
											stack[v644 * 2u + 1u] = bitcast<u32>(v663);
											v668 = v645;
											v669 = (v644 + 1u);
										}
										let v670 = (v665 < v621);
										let v671 = (v664 & 7u);
										if (!(v670 & (v671 == 0u))) {
											v638 = v668;
											v639 = v669;
											v640 = v670;
											v641 = v671;
											v642 = v664;
											v643 = v665;
											break;
										}
										else {
											v635 = v669;
											v636 = v668;
											v637 = v664;
											continue;
										}
									}
									v629 = v643;
									v630 = v642;
									v631 = v638;
									v632 = v639;
									v633 = v640;
									v634 = v641;
								}
								var v672 = f32();
								var v673 = true;
								if (!v633) {
									v672 = min(v629, v631);
									v673 = false;
								}
								var v674 = v615;
								var v675 = v616;
								var v676 = v617;
								var v677 = v618;
								var v678 = v619;
								var v679 = v620;
								var v680 = v621;
								var v681 = v622;
								var v682 = v672;
								if v673 {
									var v683 = v622;
									var v684 = v621;
									var v685 = v620;
									var v686 = v619;
									var v687 = v618;
									var v688 = v617;
									var v689 = v616;
									var v690 = v615;
									if (v634 != 0u) {
										let v691 = (v630 >> 3u);
										let v692 = colliders_[v541];
										var v693 = 0u;
										var v694 = v621;
										var v695 = v620;
										var v696 = v619;
										var v697 = v618;
										var v698 = v617;
										var v699 = v616;
										var v700 = v615;
										var v701 = f32();
										var v702 = u32();
										var v703 = bool();
										var v704 = f32();
										var v705 = f32();
										var v706 = f32();
										var v707 = f32();
										loop {
											let v708 = v693;
											let v709 = v694;
											let v710 = v695;
											let v711 = v696;
											let v712 = v697;
											let v713 = v698;
											let v714 = v699;
											let v715 = v700;
											let v716 = (v708 + v691);
											let v717 = (v716 * 3u);
											let v718 = v692.z + v717;
											let v719 = pool_[v718];
											let v720 = bitcast<f32>(v719.x);
											let v721 = bitcast<f32>(v719.y);
											let v722 = bitcast<f32>(v719.z);
											let v723 = pool_[v718 + 1u];
											let v724 = bitcast<f32>(v723.x);
											let v725 = bitcast<f32>(v723.y);
											let v726 = bitcast<f32>(v723.z);
											let v727 = pool_[v718 + 2u];
											let v728 = bitcast<f32>(v727.x);
											let v729 = bitcast<f32>(v727.y);
											let v730 = bitcast<f32>(v727.z);
											var v731 = v720;
											var v732 = v721;
											var v733 = v722;
											var v734 = v724;
											var v735 = v725;
											var v736 = v726;
											var v737 = v728;
											var v738 = v729;
											var v739 = v730;
											if v592 {
												let v740 = colliders_[v541 + 2u];
												let v741 = v740.x + v717;
												let v742 = pool_[v741];
												let v743 = pool_[v741 + 1u];
												let v744 = pool_[v741 + 2u];
												v731 = (v720 - (v580 * bitcast<f32>(v742.x)));
												v732 = (v721 - (v580 * bitcast<f32>(v742.y)));
												v733 = (v722 - (v580 * bitcast<f32>(v742.z)));
												v734 = (v724 - (v580 * bitcast<f32>(v743.x)));
												v735 = (v725 - (v580 * bitcast<f32>(v743.y)));
												v736 = (v726 - (v580 * bitcast<f32>(v743.z)));
												v737 = (v728 - (v580 * bitcast<f32>(v744.x)));
												v738 = (v729 - (v580 * bitcast<f32>(v744.y)));
												v739 = (v730 - (v580 * bitcast<f32>(v744.z)));
											}
											let v745 = (v731 - v581);
											let v746 = (v732 - v582);
											let v747 = (v733 - v583);
											let v748 = (v734 - v581);
											let v749 = (v735 - v582);
											let v750 = (v736 - v583);
											let v751 = (v737 - v581);
											let v752 = (v738 - v582);
											let v753 = (v739 - v583);
											let v754 = (v568 * max(max(min(min(v745, v748), v751), (0f - max(max(v745, v748), v751))), 0f));
											let v755 = (v569 * max(max(min(min(v746, v749), v752), (0f - max(max(v746, v749), v752))), 0f));
											let v756 = (v571 * max(max(min(min(v747, v750), v753), (0f - max(max(v747, v750), v753))), 0f));
											var v757 = v715;
											var v758 = v714;
											var v759 = v713;
											var v760 = v712;
											var v761 = v711;
											var v762 = v710;
											var v763 = v709;
											if (!((((v754 * v754) + (v755 * v755)) + (v756 * v756)) >= v709)) {
												let v764 = (((v556 * v745) + (v559 * v746)) + (v563 * v747));
												let v765 = (((v557 * v745) + (v561 * v746)) + (v564 * v747));
												let v766 = (((v558 * v745) + (v562 * v746)) + (v566 * v747));
												let v767 = (((v556 * v748) + (v559 * v749)) + (v563 * v750));
												let v768 = (((v557 * v748) + (v561 * v749)) + (v564 * v750));
												let v769 = (((v558 * v748) + (v562 * v749)) + (v566 * v750));
												let v770 = (((v556 * v751) + (v559 * v752)) + (v563 * v753));
												let v771 = (((v557 * v751) + (v561 * v752)) + (v564 * v753));
												let v772 = (((v558 * v751) + (v562 * v752)) + (v566 * v753));
												let v773 = (v767 - v764);
												let v774 = (v768 - v765);
												let v775 = (v769 - v766);
												let v776 = (v770 - v767);
												let v777 = (v771 - v768);
												let v778 = (v772 - v769);
												let v779 = (v764 - v770);
												let v780 = (v765 - v771);
												let v781 = (v766 - v772);
												let v782 = ((v774 * v778) - (v775 * v777));
												let v783 = ((v775 * v776) - (v773 * v778));
												let v784 = ((v773 * v777) - (v774 * v776));
												let v785 = inverseSqrt((((v784 * v784) + ((v782 * v782) + (v783 * v783))) + 1e-30f));
												let v786 = (v782 * v785);
												let v787 = (v783 * v785);
												let v788 = (v784 * v785);
												let v789 = ((v766 * v788) + ((v764 * v786) + (v765 * v787)));
												let v790 = (-v789);
												var v791 = v709;
												var v792 = v710;
												var v793 = v711;
												var v794 = v712;
												var v795 = v713;
												var v796 = v714;
												var v797 = v715;
												if (!((v789 * v789) >= v709)) {
													let v798 = ((((((v764 * v774) - (v765 * v773)) * v788) + ((((v765 * v775) - (v766 * v774)) * v786) + (((v766 * v773) - (v764 * v775)) * v787))) > 0f) & (((((v767 * v777) - (v768 * v776)) * v788) + ((((v768 * v778) - (v769 * v777)) * v786) + (((v769 * v776) - (v767 * v778)) * v787))) > 0f));
													var v799 = f32();
													var v800 = f32();
													var v801 = f32();
													var v802 = false;
													var v803 = true;
													if (!((((((v770 * v780) - (v771 * v779)) * v788) + ((((v771 * v781) - (v772 * v780)) * v786) + (((v772 * v779) - (v770 * v781)) * v787))) > 0f) & v798)) {
														let v804 = min(max(((-((v766 * v775) + ((v764 * v773) + (v765 * v774)))) / (((v775 * v775) + ((v773 * v773) + (v774 * v774))) + 1e-36f)), 0f), 1f);
														let v805 = (v764 + (v773 * v804));
														let v806 = (v765 + (v774 * v804));
														let v807 = (v766 + (v775 * v804));
														let v808 = min(max(((-((v769 * v778) + ((v767 * v776) + (v768 * v777)))) / (((v778 * v778) + ((v776 * v776) + (v777 * v777))) + 1e-36f)), 0f), 1f);
														let v809 = (v767 + (v776 * v808));
														let v810 = (v768 + (v777 * v808));
														let v811 = (v769 + (v778 * v808));
														let v812 = (((v807 * v807) + ((v805 * v805) + (v806 * v806))) < ((v811 * v811) + ((v809 * v809) + (v810 * v810))));
														let v813 = select(v809, v805, v812);
														let v814 = select(v810, v806, v812);
														let v815 = select(v811, v807, v812);
														let v816 = min(max(((-((v772 * v781) + ((v770 * v779) + (v771 * v780)))) / (((v781 * v781) + ((v779 * v779) + (v780 * v780))) + 1e-36f)), 0f), 1f);
														let v817 = (v770 + (v779 * v816));
														let v818 = (v771 + (v780 * v816));
														let v819 = (v772 + (v781 * v816));
														let v820 = (((v815 * v815) + ((v813 * v813) + (v814 * v814))) < ((v819 * v819) + ((v817 * v817) + (v818 * v818))));
														let v821 = select(v817, v813, v820);
														let v822 = select(v818, v814, v820);
														let v823 = select(v819, v815, v820);
														v799 = (-v823);
														v800 = (-v822);
														v801 = (-v821);
														v802 = (((v823 * v823) + ((v821 * v821) + (v822 * v822))) < v709);
														v803 = false;
													}
													var v824 = v799;
													var v825 = v800;
													var v826 = v801;
													var v827 = v802;
													if v803 {
														v824 = (v788 * v790);
														v825 = (v787 * v790);
														v826 = (v786 * v790);
														v827 = true;
													}
													var v828 = v709;
													var v829 = v710;
													var v830 = v711;
													var v831 = v712;
													var v832 = v713;
													var v833 = v714;
													var v834 = v715;
													if v827 {
														let v835 = (((v786 * v826) + (v787 * v825)) + (v788 * v824));
														let v836 = (((v826 * v826) + (v825 * v825)) + (v824 * v824));
														let v837 = (v836 > 1e-24f);
														let v838 = select(v786, v826, v837);
														let v839 = select(v787, v825, v837);
														let v840 = select(v788, v824, v837);
														var v841 = 0f;
														if ((v835 * v835) > (v836 * 0.9f)) {
															let v842 = v718 + u32((v593 != (!(v835 > 0f))));
															let v843 = pool_[v842];
															v841 = bitcast<f32>(v843.w);
														}
														v828 = v836;
														v829 = v838;
														v830 = v839;
														v831 = v840;
														v832 = true;
														v833 = v716;
														v834 = v841;
													}
													v791 = v828;
													v792 = v829;
													v793 = v830;
													v794 = v831;
													v795 = v832;
													v796 = v833;
													v797 = v834;
												}
												v757 = v797;
												v758 = v796;
												v759 = v795;
												v760 = v794;
												v761 = v793;
												v762 = v792;
												v763 = v791;
											}
											let v844 = (v708 + 1u);
											if (v844 == v634) {
												v701 = v757;
												v702 = v758;
												v703 = v759;
												v704 = v760;
												v705 = v761;
												v706 = v762;
												v707 = v763;
												break;
											}
											else {
												v693 = v844;
												v694 = v763;
												v695 = v762;
												v696 = v761;
												v697 = v760;
												v698 = v759;
												v699 = v758;
												v700 = v757;
												continue;
											}
										}
										v683 = true;
										v684 = v707;
										v685 = v706;
										v686 = v705;
										v687 = v704;
										v688 = v703;
										v689 = v702;
										v690 = v701;
									}
									v674 = v690;
									v675 = v689;
									v676 = v688;
									v677 = v687;
									v678 = v686;
									v679 = v685;
									v680 = v684;
									v681 = v683;
									v682 = v631;
								}
								var v845 = u32();
								var v846 = u32();
								var v847 = f32();
								var v848 = true;
								if (v632 != 0u) {
									let v849 = (v632 + 4294967295u);
									let v850 = stack[v849 * 2u];
									let v851 = stack[v849 * 2u + 1u];
									v845 = v849;
									v846 = v850;
									v847 = bitcast<f32>(v851);
									v848 = false;
								}
								if v848 {
									v606 = v674;
									v607 = v675;
									v608 = v676;
									v609 = v677;
									v610 = v678;
									v611 = v679;
									v612 = v680;
									v613 = v681;
									v614 = v682;
									break;
								}
								else {
									v594 = v674;
									v595 = v675;
									v596 = v676;
									v597 = v677;
									v598 = v678;
									v599 = v679;
									v600 = v680;
									v601 = v681;
									v602 = v847;
									v603 = v846;
									v604 = v682;
									v605 = v845;
									continue;
								}
							}
							let v852 = select(select(max(sqrt(v614), v135), v135, v613), sqrt(v612), v608);
							let v853 = inverseSqrt((((v609 * v609) + ((v610 * v610) + (v611 * v611))) + 1e-30f));
							let v854 = (v611 * v853);
							let v855 = (v610 * v853);
							let v856 = (v609 * v853);
							let v857 = min(min(v568, v569), v571);
							let v858 = max(max((((v556 * v556) + (v557 * v557)) + (v558 * v558)), (((v559 * v559) + (v561 * v561)) + (v562 * v562))), (((v563 * v563) + (v564 * v564)) + (v566 * v566)));
							let v859 = (select(0f, v857, ((v857 * v857) > (v858 * 0.6f))) * v606);
							var v860 = v538;
							if (v852 < v135) {
								let v861 = ((v552 * v856) + ((v545 * v854) + (v549 * v855)));
								let v862 = ((v553 * v856) + ((v546 * v854) + (v550 * v855)));
								let v863 = ((v554 * v856) + ((v548 * v854) + (v551 * v855)));
								let v864 = (((v545 * 0f) + (v549 * 0f)) + (v552 * 0f));
								let v865 = (((v546 * 0f) + (v550 * 0f)) + (v553 * 0f));
								let v866 = (((v548 * 0f) + (v551 * 0f)) + (v554 * 0f));
								let v867 = ((v607 << 12u) | v540);
								var v868 = 0u;
								var v869 = true;
								if (v538 != 0u) {
									let v870 = (v852 * v861);
									let v871 = (v852 * v862);
									let v872 = (v852 * v863);
									var v873 = 0u;
									var v874 = bool();
									var v875 = u32();
									loop {
										let v876 = v873;
										let v877 = v876 * 2u;
										let v878 = stack[v877 * 4u + 131u];
										let v879 = bitcast<f32>(v878);
										var v880 = u32();
										var v881 = true;
										var v882 = v876;
										var v883 = true;
										if (v879 <= v852) {
											let v884 = stack[v877 * 4u + 128u];
											let v885 = stack[v877 * 4u + 129u];
											let v886 = stack[v877 * 4u + 130u];
											var v887 = u32();
											var v888 = false;
											var v889 = true;
											if (!((v879 - ((v872 * bitcast<f32>(v886)) + ((v870 * bitcast<f32>(v884)) + (v871 * bitcast<f32>(v885))))) <= (abs(v879) * 0.3f))) {
												let v890 = (v876 + 1u);
												v887 = v890;
												v888 = true;
												v889 = (v890 == v538);
											}
											v880 = v887;
											v881 = v888;
											v882 = v538;
											v883 = v889;
										}
										if v883 {
											v874 = v881;
											v875 = v882;
											break;
										}
										else {
											v873 = v880;
											continue;
										}
									}
									v868 = v875;
									v869 = v874;
								}
								var v891 = v538;
								if v869 {
									var v892 = v868;
									var v893 = v867;
									var v894 = v866;
									var v895 = v865;
									var v896 = v864;
									var v897 = v852;
									var v898 = v863;
									var v899 = v862;
									var v900 = v861;
									if (v868 < v538) {
										let v901 = (abs(v852) * 0.3f);
										var v902 = v868;
										var v903 = v868;
										var v904 = v867;
										var v905 = v866;
										var v906 = v865;
										var v907 = v864;
										var v908 = v852;
										var v909 = v863;
										var v910 = v862;
										var v911 = v861;
										var v912 = f32();
										var v913 = f32();
										var v914 = f32();
										var v915 = f32();
										var v916 = f32();
										var v917 = f32();
										var v918 = f32();
										var v919 = u32();
										var v920 = u32();
										loop {
											let v921 = v902;
											let v922 = v903;
											let v923 = v904;
											let v924 = v905;
											let v925 = v906;
											let v926 = v907;
											let v927 = v908;
											let v928 = v909;
											let v929 = v910;
											let v930 = v911;
											let v931 = v921 * 2u;
											let v932 = stack[v931 * 4u + 128u];
											let v933 = bitcast<f32>(v932);
											let v934 = stack[v931 * 4u + 129u];
											let v935 = bitcast<f32>(v934);
											let v936 = stack[v931 * 4u + 130u];
											let v937 = bitcast<f32>(v936);
											let v938 = stack[v931 * 4u + 131u];
											let v939 = bitcast<f32>(v938);
											var v940 = v930;
											var v941 = v929;
											var v942 = v928;
											var v943 = v927;
											var v944 = v926;
											var v945 = v925;
											var v946 = v924;
											var v947 = v923;
											var v948 = v922;
											if (!((v852 - ((v863 * (v937 * v939)) + ((v861 * (v933 * v939)) + (v862 * (v935 * v939))))) <= v901)) {
												let v949 = stack[v931 * 4u + 135u];
												let v950 = stack[v931 * 4u + 134u];
												let v951 = stack[v931 * 4u + 133u];
												let v952 = stack[v931 * 4u + 132u];
												let v953 = v922 * 2u;
												stack[v953 * 4u + 128u] = bitcast<u32>(v930);
												stack[v953 * 4u + 129u] = bitcast<u32>(v929);
												stack[v953 * 4u + 130u] = bitcast<u32>(v928);
												stack[v953 * 4u + 131u] = bitcast<u32>(v927);
												stack[v953 * 4u + 132u] = bitcast<u32>(v926);
												stack[v953 * 4u + 133u] = bitcast<u32>(v925);
												stack[v953 * 4u + 134u] = bitcast<u32>(v924);
												stack[v953 * 4u + 135u] = v923;
												v940 = v933;
												v941 = v935;
												v942 = v937;
												v943 = v939;
												v944 = bitcast<f32>(v952);
												v945 = bitcast<f32>(v951);
												v946 = bitcast<f32>(v950);
												v947 = v949;
												v948 = (v922 + 1u);
											}
											let v954 = (v921 + 1u);
											if (v954 == v538) {
												v912 = v940;
												v913 = v941;
												v914 = v942;
												v915 = v943;
												v916 = v944;
												v917 = v945;
												v918 = v946;
												v919 = v947;
												v920 = v948;
												break;
											}
											else {
												v902 = v954;
												v903 = v948;
												v904 = v947;
												v905 = v946;
												v906 = v945;
												v907 = v944;
												v908 = v943;
												v909 = v942;
												v910 = v941;
												v911 = v940;
												continue;
											}
										}
										v892 = v920;
										v893 = v919;
										v894 = v918;
										v895 = v917;
										v896 = v916;
										v897 = v915;
										v898 = v914;
										v899 = v913;
										v900 = v912;
									}
									var v955 = v892;
									if (v892 < 4u) {
										let v956 = v892 * 2u;
										stack[v956 * 4u + 128u] = bitcast<u32>(v900);
										stack[v956 * 4u + 129u] = bitcast<u32>(v899);
										stack[v956 * 4u + 130u] = bitcast<u32>(v898);
										stack[v956 * 4u + 131u] = bitcast<u32>(v897);
										stack[v956 * 4u + 132u] = bitcast<u32>(v896);
										stack[v956 * 4u + 133u] = bitcast<u32>(v895);
										stack[v956 * 4u + 134u] = bitcast<u32>(v894);
										stack[v956 * 4u + 135u] = v893;
										v955 = (v892 + 1u);
									}
									v891 = v955;
								}
								let v957 = colliders_[v541 + 3u];
								let v958 = bitcast<f32>(v957.z);
								let v959 = max((v958 * 2f), v147);
								let v960 = select(v959, v135, ((!(v958 > 0f)) | (!(v959 < v135))));
								var v961 = v891;
								if (!select((v859 > (v852 + v960)), true, (v852 >= v960))) {
									let v962 = (v960 * v960);
									let v963 = (v852 * (-0.7f));
									let v964 = (abs(v852) * 0.3f);
									let v965 = (v852 * v854);
									let v966 = (v852 * v855);
									let v967 = (v852 * v856);
									var v968 = v856;
									var v969 = v855;
									var v970 = v854;
									var v971 = v852;
									var v972 = v856;
									var v973 = v855;
									var v974 = v854;
									var v975 = v852;
									var v976 = v891;
									var v977 = 1u;
									var v978 = u32();
									loop {
										let v979 = v968;
										let v980 = v969;
										let v981 = v970;
										let v982 = v971;
										let v983 = v972;
										let v984 = v973;
										let v985 = v974;
										let v986 = v975;
										let v987 = v976;
										let v988 = v977;
										let v989 = colliders_[v541 + 5u];
										let v990 = bitcast<f32>(v989.x);
										let v991 = bitcast<f32>(v989.y);
										let v992 = bitcast<f32>(v989.z);
										let v993 = bitcast<f32>(v989.w);
										let v994 = colliders_[v541 + 6u];
										let v995 = bitcast<f32>(v994.x);
										let v996 = bitcast<f32>(v994.y);
										let v997 = bitcast<f32>(v994.z);
										let v998 = bitcast<f32>(v994.w);
										let v999 = colliders_[v541 + 7u];
										let v1000 = bitcast<f32>(v999.x);
										let v1001 = bitcast<f32>(v999.y);
										let v1002 = bitcast<f32>(v999.z);
										let v1003 = bitcast<f32>(v999.w);
										let v1004 = colliders_[v541 + 8u];
										let v1005 = bitcast<f32>(v1004.x);
										let v1006 = bitcast<f32>(v1004.y);
										let v1007 = bitcast<f32>(v1004.z);
										let v1008 = bitcast<f32>(v1004.w);
										let v1009 = colliders_[v541 + 9u];
										let v1010 = bitcast<f32>(v1009.x);
										let v1011 = bitcast<f32>(v1009.y);
										let v1012 = bitcast<f32>(v1009.z);
										let v1013 = bitcast<f32>(v1009.w);
										let v1014 = colliders_[v541 + 10u];
										let v1015 = bitcast<f32>(v1014.x);
										let v1016 = colliders_[v541 + 2u];
										let v1017 = (((v854 * v990) + (v855 * v991)) + (v856 * v992));
										let v1018 = (((v854 * v993) + (v855 * v995)) + (v856 * v996));
										let v1019 = (((v854 * v997) + (v855 * v998)) + (v856 * v1000));
										let v1020 = (((v985 * v990) + (v984 * v991)) + (v983 * v992));
										let v1021 = (((v985 * v993) + (v984 * v995)) + (v983 * v996));
										let v1022 = (((v985 * v997) + (v984 * v998)) + (v983 * v1000));
										let v1023 = (((v981 * v990) + (v980 * v991)) + (v979 * v992));
										let v1024 = (((v981 * v993) + (v980 * v995)) + (v979 * v996));
										let v1025 = (((v981 * v997) + (v980 * v998)) + (v979 * v1000));
										let v1026 = select(0f, (v23 + bitcast<f32>(v1016.w)), (bitcast<f32>(v1016.z) > 0f));
										let v1027 = (((v577 * v1001) + (v578 * v1005)) + (v579 * v1008));
										let v1028 = (((v577 * v1002) + (v578 * v1006)) + (v579 * v1010));
										let v1029 = (((v577 * v1003) + (v578 * v1007)) + (v579 * v1011));
										let v1030 = colliders_[v541 + 3u];
										let v1031 = colliders_[v541];
										let v1032 = v1031.x + (v1030.x * u32(min(max((bitcast<f32>(v1030.y) * v1026), 0f), 7f))) * 2u;
										let v1033 = pool_[v1032];
										let v1034 = pool_[v1032 + 1u];
										let v1035 = bitcast<f32>(v1034.x);
										let v1036 = bitcast<f32>(v1034.y);
										let v1037 = bitcast<f32>(v1034.z);
										let v1038 = (v1034.w | (v1033.w << 3u));
										let v1039 = (bitcast<f32>(v1033.x) - v1027);
										let v1040 = (bitcast<f32>(v1033.y) - v1028);
										let v1041 = (bitcast<f32>(v1033.z) - v1029);
										let v1042 = (v1035 - v1027);
										let v1043 = (v1036 - v1028);
										let v1044 = (v1037 - v1029);
										var v1045 = 3e+38f;
										if (!(((max((v1017 * v1039), (v1017 * v1042)) + max((v1018 * v1040), (v1018 * v1043))) + max((v1019 * v1041), (v1019 * v1044))) <= v963)) {
											let v1046 = (v988 > 1u);
											var v1047 = (!v1046);
											if v1046 {
												v1047 = (!(((max((v1020 * v1039), (v1020 * v1042)) + max((v1021 * v1040), (v1021 * v1043))) + max((v1022 * v1041), (v1022 * v1044))) <= (v986 * (-0.7f))));
											}
											var v1048 = 3e+38f;
											if v1047 {
												let v1049 = (v988 > 2u);
												var v1050 = (!v1049);
												if v1049 {
													v1050 = (!(((max((v1023 * v1039), (v1023 * v1042)) + max((v1024 * v1040), (v1024 * v1043))) + max((v1025 * v1041), (v1025 * v1044))) <= (v982 * (-0.7f))));
												}
												var v1051 = 3e+38f;
												if v1050 {
													let v1052 = (v1012 * max(max(v1039, ((v1027 - v1035) + 0f)), 0f));
													let v1053 = (v1013 * max(max(v1040, ((v1028 - v1036) + 0f)), 0f));
													let v1054 = (v1015 * max(max(v1041, ((v1029 - v1037) + 0f)), 0f));
													v1051 = (((v1052 * v1052) + (v1053 * v1053)) + (v1054 * v1054));
												}
												v1048 = v1051;
											}
											v1045 = v1048;
										}
										let v1055 = (!(v1026 == 0f));
										let v1056 = (v988 > 1u);
										let v1057 = (!v1056);
										let v1058 = (v986 * (-0.7f));
										let v1059 = (v988 > 2u);
										let v1060 = (!v1059);
										let v1061 = (v982 * (-0.7f));
										let v1062 = (abs(v986) * 0.3f);
										let v1063 = (abs(v982) * 0.3f);
										let v1064 = (v985 * v986);
										let v1065 = (v984 * v986);
										let v1066 = (v983 * v986);
										let v1067 = (v981 * v982);
										let v1068 = (v980 * v982);
										let v1069 = (v979 * v982);
										var v1070 = 0u;
										var v1071 = false;
										var v1072 = 0f;
										var v1073 = 0f;
										var v1074 = 0f;
										var v1075 = v962;
										var v1076 = false;
										var v1077 = v1045;
										var v1078 = v1038;
										var v1079 = 3e+38f;
										var v1080 = 0u;
										var v1081 = u32();
										var v1082 = bool();
										var v1083 = f32();
										var v1084 = f32();
										var v1085 = f32();
										var v1086 = f32();
										var v1087 = bool();
										var v1088 = f32();
										loop {
											let v1089 = v1070;
											let v1090 = v1071;
											let v1091 = v1072;
											let v1092 = v1073;
											let v1093 = v1074;
											let v1094 = v1075;
											let v1095 = v1076;
											let v1096 = v1077;
											let v1097 = v1078;
											let v1098 = v1079;
											let v1099 = v1080;
											let v1100 = (v1096 < v1094);
											let v1101 = (v1097 & 7u);
											var v1102 = v1096;
											var v1103 = v1097;
											var v1104 = v1098;
											var v1105 = v1099;
											var v1106 = v1100;
											var v1107 = v1101;
											if (v1100 & (v1101 == 0u)) {
												var v1108 = v1099;
												var v1109 = v1098;
												var v1110 = v1097;
												var v1111 = f32();
												var v1112 = u32();
												var v1113 = bool();
												var v1114 = u32();
												var v1115 = u32();
												var v1116 = f32();
												loop {
													let v1117 = v1108;
													let v1118 = v1109;
													let v1119 = v1110;
													let v1120 = v1032 + (v1119 >> 3u) * 2u;
													let v1121 = pool_[v1120];
													let v1122 = pool_[v1120 + 1u];
													let v1123 = bitcast<f32>(v1122.x);
													let v1124 = bitcast<f32>(v1122.y);
													let v1125 = bitcast<f32>(v1122.z);
													let v1126 = (v1122.w | (v1121.w << 3u));
													let v1127 = (bitcast<f32>(v1121.x) - v1027);
													let v1128 = (bitcast<f32>(v1121.y) - v1028);
													let v1129 = (bitcast<f32>(v1121.z) - v1029);
													let v1130 = (v1123 - v1027);
													let v1131 = (v1124 - v1028);
													let v1132 = (v1125 - v1029);
													var v1133 = 3e+38f;
													if (!(((max((v1017 * v1127), (v1017 * v1130)) + max((v1018 * v1128), (v1018 * v1131))) + max((v1019 * v1129), (v1019 * v1132))) <= v963)) {
														var v1134 = v1057;
														if v1056 {
															v1134 = (!(((max((v1020 * v1127), (v1020 * v1130)) + max((v1021 * v1128), (v1021 * v1131))) + max((v1022 * v1129), (v1022 * v1132))) <= v1058));
														}
														var v1135 = 3e+38f;
														if v1134 {
															var v1136 = v1060;
															if v1059 {
																v1136 = (!(((max((v1023 * v1127), (v1023 * v1130)) + max((v1024 * v1128), (v1024 * v1131))) + max((v1025 * v1129), (v1025 * v1132))) <= v1061));
															}
															var v1137 = 3e+38f;
															if v1136 {
																let v1138 = (v1012 * max(max(v1127, ((v1027 - v1123) + 0f)), 0f));
																let v1139 = (v1013 * max(max(v1128, ((v1028 - v1124) + 0f)), 0f));
																let v1140 = (v1015 * max(max(v1129, ((v1029 - v1125) + 0f)), 0f));
																v1137 = (((v1138 * v1138) + (v1139 * v1139)) + (v1140 * v1140));
															}
															v1135 = v1137;
														}
														v1133 = v1135;
													}
													let v1141 = pool_[v1120 + 2u];
													let v1142 = pool_[v1120 + 3u];
													let v1143 = bitcast<f32>(v1142.x);
													let v1144 = bitcast<f32>(v1142.y);
													let v1145 = bitcast<f32>(v1142.z);
													let v1146 = (v1142.w | (v1141.w << 3u));
													let v1147 = (bitcast<f32>(v1141.x) - v1027);
													let v1148 = (bitcast<f32>(v1141.y) - v1028);
													let v1149 = (bitcast<f32>(v1141.z) - v1029);
													let v1150 = (v1143 - v1027);
													let v1151 = (v1144 - v1028);
													let v1152 = (v1145 - v1029);
													var v1153 = 3e+38f;
													if (!(((max((v1017 * v1147), (v1017 * v1150)) + max((v1018 * v1148), (v1018 * v1151))) + max((v1019 * v1149), (v1019 * v1152))) <= v963)) {
														var v1154 = v1057;
														if v1056 {
															v1154 = (!(((max((v1020 * v1147), (v1020 * v1150)) + max((v1021 * v1148), (v1021 * v1151))) + max((v1022 * v1149), (v1022 * v1152))) <= v1058));
														}
														var v1155 = 3e+38f;
														if v1154 {
															var v1156 = v1060;
															if v1059 {
																v1156 = (!(((max((v1023 * v1147), (v1023 * v1150)) + max((v1024 * v1148), (v1024 * v1151))) + max((v1025 * v1149), (v1025 * v1152))) <= v1061));
															}
															var v1157 = 3e+38f;
															if v1156 {
																let v1158 = (v1012 * max(max(v1147, ((v1027 - v1143) + 0f)), 0f));
																let v1159 = (v1013 * max(max(v1148, ((v1028 - v1144) + 0f)), 0f));
																let v1160 = (v1015 * max(max(v1149, ((v1029 - v1145) + 0f)), 0f));
																v1157 = (((v1158 * v1158) + (v1159 * v1159)) + (v1160 * v1160));
															}
															v1155 = v1157;
														}
														v1153 = v1155;
													}
													let v1161 = (v1133 <= v1153);
													let v1162 = select(v1133, v1153, v1161);
													let v1163 = select(v1146, v1126, v1161);
													let v1164 = select(v1153, v1133, v1161);
													var v1165 = f32();
													var v1166 = true;
													if (!(v1162 < v1094)) {
														v1165 = min(v1162, v1118);
														v1166 = false;
													}
													var v1167 = v1165;
													var v1168 = v1117;
													if v1166 {
														stack[v1117 * 2u] = select(v1126, v1146, v1161);
														stack[v1117 * 2u + 1u] = bitcast<u32>(v1162);
														v1167 = v1118;
														v1168 = (v1117 + 1u);
													}
													let v1169 = (v1164 < v1094);
													let v1170 = (v1163 & 7u);
													if (!(v1169 & (v1170 == 0u))) {
														v1111 = v1167;
														v1112 = v1168;
														v1113 = v1169;
														v1114 = v1170;
														v1115 = v1163;
														v1116 = v1164;
														break;
													}
													else {
														v1108 = v1168;
														v1109 = v1167;
														v1110 = v1163;
														continue;
													}
												}
												v1102 = v1116;
												v1103 = v1115;
												v1104 = v1111;
												v1105 = v1112;
												v1106 = v1113;
												v1107 = v1114;
											}
											var v1171 = f32();
											var v1172 = true;
											if (!v1106) {
												v1171 = min(v1102, v1104);
												v1172 = false;
											}
											var v1173 = v1089;
											var v1174 = v1090;
											var v1175 = v1091;
											var v1176 = v1092;
											var v1177 = v1093;
											var v1178 = v1094;
											var v1179 = v1095;
											var v1180 = v1171;
											if v1172 {
												var v1181 = v1095;
												var v1182 = v1094;
												var v1183 = v1093;
												var v1184 = v1092;
												var v1185 = v1091;
												var v1186 = v1090;
												var v1187 = v1089;
												if (v1107 != 0u) {
													let v1188 = (v1103 >> 3u);
													let v1189 = colliders_[v541];
													var v1190 = 0u;
													var v1191 = v1094;
													var v1192 = v1093;
													var v1193 = v1092;
													var v1194 = v1091;
													var v1195 = v1090;
													var v1196 = v1089;
													var v1197 = u32();
													var v1198 = bool();
													var v1199 = f32();
													var v1200 = f32();
													var v1201 = f32();
													var v1202 = f32();
													loop {
														let v1203 = v1190;
														let v1204 = v1191;
														let v1205 = v1192;
														let v1206 = v1193;
														let v1207 = v1194;
														let v1208 = v1195;
														let v1209 = v1196;
														let v1210 = (v1203 + v1188);
														let v1211 = (v1210 * 3u);
														let v1212 = v1189.z + v1211;
														let v1213 = pool_[v1212];
														let v1214 = bitcast<f32>(v1213.x);
														let v1215 = bitcast<f32>(v1213.y);
														let v1216 = bitcast<f32>(v1213.z);
														let v1217 = pool_[v1212 + 1u];
														let v1218 = bitcast<f32>(v1217.x);
														let v1219 = bitcast<f32>(v1217.y);
														let v1220 = bitcast<f32>(v1217.z);
														let v1221 = pool_[v1212 + 2u];
														let v1222 = bitcast<f32>(v1221.x);
														let v1223 = bitcast<f32>(v1221.y);
														let v1224 = bitcast<f32>(v1221.z);
														var v1225 = v1214;
														var v1226 = v1215;
														var v1227 = v1216;
														var v1228 = v1218;
														var v1229 = v1219;
														var v1230 = v1220;
														var v1231 = v1222;
														var v1232 = v1223;
														var v1233 = v1224;
														if v1055 {
															let v1234 = colliders_[v541 + 2u];
															let v1235 = v1234.x + v1211;
															let v1236 = pool_[v1235];
															let v1237 = pool_[v1235 + 1u];
															let v1238 = pool_[v1235 + 2u];
															v1225 = (v1214 - (v1026 * bitcast<f32>(v1236.x)));
															v1226 = (v1215 - (v1026 * bitcast<f32>(v1236.y)));
															v1227 = (v1216 - (v1026 * bitcast<f32>(v1236.z)));
															v1228 = (v1218 - (v1026 * bitcast<f32>(v1237.x)));
															v1229 = (v1219 - (v1026 * bitcast<f32>(v1237.y)));
															v1230 = (v1220 - (v1026 * bitcast<f32>(v1237.z)));
															v1231 = (v1222 - (v1026 * bitcast<f32>(v1238.x)));
															v1232 = (v1223 - (v1026 * bitcast<f32>(v1238.y)));
															v1233 = (v1224 - (v1026 * bitcast<f32>(v1238.z)));
														}
														let v1239 = (v1225 - v1027);
														let v1240 = (v1226 - v1028);
														let v1241 = (v1227 - v1029);
														let v1242 = (v1228 - v1027);
														let v1243 = (v1229 - v1028);
														let v1244 = (v1230 - v1029);
														let v1245 = (v1231 - v1027);
														let v1246 = (v1232 - v1028);
														let v1247 = (v1233 - v1029);
														let v1248 = max(max((((v1017 * v1239) + (v1018 * v1240)) + (v1019 * v1241)), (((v1017 * v1242) + (v1018 * v1243)) + (v1019 * v1244))), (((v1017 * v1245) + (v1018 * v1246)) + (v1019 * v1247)));
														var v1249 = v1209;
														var v1250 = v1208;
														var v1251 = v1207;
														var v1252 = v1206;
														var v1253 = v1205;
														var v1254 = v1204;
														if (!(v1248 <= v963)) {
															var v1255 = v1057;
															if v1056 {
																let v1256 = max(max((((v1020 * v1239) + (v1021 * v1240)) + (v1022 * v1241)), (((v1020 * v1242) + (v1021 * v1243)) + (v1022 * v1244))), (((v1020 * v1245) + (v1021 * v1246)) + (v1022 * v1247)));
																v1255 = (!(v1256 <= v1058));
															}
															var v1257 = v1204;
															var v1258 = v1205;
															var v1259 = v1206;
															var v1260 = v1207;
															var v1261 = v1208;
															var v1262 = v1209;
															if v1255 {
																var v1263 = v1060;
																if v1059 {
																	let v1264 = max(max((((v1023 * v1239) + (v1024 * v1240)) + (v1025 * v1241)), (((v1023 * v1242) + (v1024 * v1243)) + (v1025 * v1244))), (((v1023 * v1245) + (v1024 * v1246)) + (v1025 * v1247)));
																	v1263 = (!(v1264 <= v1061));
																}
																var v1265 = v1204;
																var v1266 = v1205;
																var v1267 = v1206;
																var v1268 = v1207;
																var v1269 = v1208;
																var v1270 = v1209;
																if v1263 {
																	let v1271 = (v1012 * max(max(min(min(v1239, v1242), v1245), (0f - max(max(v1239, v1242), v1245))), 0f));
																	let v1272 = (v1013 * max(max(min(min(v1240, v1243), v1246), (0f - max(max(v1240, v1243), v1246))), 0f));
																	let v1273 = (v1015 * max(max(min(min(v1241, v1244), v1247), (0f - max(max(v1241, v1244), v1247))), 0f));
																	var v1274 = v1204;
																	var v1275 = v1205;
																	var v1276 = v1206;
																	var v1277 = v1207;
																	var v1278 = v1208;
																	var v1279 = v1209;
																	if (!((((v1271 * v1271) + (v1272 * v1272)) + (v1273 * v1273)) >= v1204)) {
																		let v1280 = (((v990 * v1239) + (v993 * v1240)) + (v997 * v1241));
																		let v1281 = (((v991 * v1239) + (v995 * v1240)) + (v998 * v1241));
																		let v1282 = (((v992 * v1239) + (v996 * v1240)) + (v1000 * v1241));
																		let v1283 = (((v990 * v1242) + (v993 * v1243)) + (v997 * v1244));
																		let v1284 = (((v991 * v1242) + (v995 * v1243)) + (v998 * v1244));
																		let v1285 = (((v992 * v1242) + (v996 * v1243)) + (v1000 * v1244));
																		let v1286 = (((v990 * v1245) + (v993 * v1246)) + (v997 * v1247));
																		let v1287 = (((v991 * v1245) + (v995 * v1246)) + (v998 * v1247));
																		let v1288 = (((v992 * v1245) + (v996 * v1246)) + (v1000 * v1247));
																		let v1289 = (v1283 - v1280);
																		let v1290 = (v1284 - v1281);
																		let v1291 = (v1285 - v1282);
																		let v1292 = (v1286 - v1283);
																		let v1293 = (v1287 - v1284);
																		let v1294 = (v1288 - v1285);
																		let v1295 = (v1280 - v1286);
																		let v1296 = (v1281 - v1287);
																		let v1297 = (v1282 - v1288);
																		let v1298 = ((v1290 * v1294) - (v1291 * v1293));
																		let v1299 = ((v1291 * v1292) - (v1289 * v1294));
																		let v1300 = ((v1289 * v1293) - (v1290 * v1292));
																		let v1301 = inverseSqrt((((v1300 * v1300) + ((v1298 * v1298) + (v1299 * v1299))) + 1e-30f));
																		let v1302 = (v1298 * v1301);
																		let v1303 = (v1299 * v1301);
																		let v1304 = (v1300 * v1301);
																		let v1305 = ((v1282 * v1304) + ((v1280 * v1302) + (v1281 * v1303)));
																		let v1306 = (-v1305);
																		var v1307 = v1204;
																		var v1308 = v1205;
																		var v1309 = v1206;
																		var v1310 = v1207;
																		var v1311 = v1208;
																		var v1312 = v1209;
																		if (!((v1305 * v1305) >= v1204)) {
																			let v1313 = ((((((v1280 * v1290) - (v1281 * v1289)) * v1304) + ((((v1281 * v1291) - (v1282 * v1290)) * v1302) + (((v1282 * v1289) - (v1280 * v1291)) * v1303))) > 0f) & (((((v1283 * v1293) - (v1284 * v1292)) * v1304) + ((((v1284 * v1294) - (v1285 * v1293)) * v1302) + (((v1285 * v1292) - (v1283 * v1294)) * v1303))) > 0f));
																			let v1314 = ((((((v1286 * v1296) - (v1287 * v1295)) * v1304) + ((((v1287 * v1297) - (v1288 * v1296)) * v1302) + (((v1288 * v1295) - (v1286 * v1297)) * v1303))) > 0f) & v1313);
																			var v1315 = f32();
																			var v1316 = f32();
																			var v1317 = f32();
																			var v1318 = false;
																			var v1319 = true;
																			if (!v1314) {
																				let v1320 = min(max(((-((v1282 * v1291) + ((v1280 * v1289) + (v1281 * v1290)))) / (((v1291 * v1291) + ((v1289 * v1289) + (v1290 * v1290))) + 1e-36f)), 0f), 1f);
																				let v1321 = (v1280 + (v1289 * v1320));
																				let v1322 = (v1281 + (v1290 * v1320));
																				let v1323 = (v1282 + (v1291 * v1320));
																				let v1324 = min(max(((-((v1285 * v1294) + ((v1283 * v1292) + (v1284 * v1293)))) / (((v1294 * v1294) + ((v1292 * v1292) + (v1293 * v1293))) + 1e-36f)), 0f), 1f);
																				let v1325 = (v1283 + (v1292 * v1324));
																				let v1326 = (v1284 + (v1293 * v1324));
																				let v1327 = (v1285 + (v1294 * v1324));
																				let v1328 = (((v1323 * v1323) + ((v1321 * v1321) + (v1322 * v1322))) < ((v1327 * v1327) + ((v1325 * v1325) + (v1326 * v1326))));
																				let v1329 = select(v1325, v1321, v1328);
																				let v1330 = select(v1326, v1322, v1328);
																				let v1331 = select(v1327, v1323, v1328);
																				let v1332 = min(max(((-((v1288 * v1297) + ((v1286 * v1295) + (v1287 * v1296)))) / (((v1297 * v1297) + ((v1295 * v1295) + (v1296 * v1296))) + 1e-36f)), 0f), 1f);
																				let v1333 = (v1286 + (v1295 * v1332));
																				let v1334 = (v1287 + (v1296 * v1332));
																				let v1335 = (v1288 + (v1297 * v1332));
																				let v1336 = (((v1331 * v1331) + ((v1329 * v1329) + (v1330 * v1330))) < ((v1335 * v1335) + ((v1333 * v1333) + (v1334 * v1334))));
																				let v1337 = select(v1333, v1329, v1336);
																				let v1338 = select(v1334, v1330, v1336);
																				let v1339 = select(v1335, v1331, v1336);
																				v1315 = (-v1339);
																				v1316 = (-v1338);
																				v1317 = (-v1337);
																				v1318 = (((v1339 * v1339) + ((v1337 * v1337) + (v1338 * v1338))) < v1204);
																				v1319 = false;
																			}
																			var v1340 = v1315;
																			var v1341 = v1316;
																			var v1342 = v1317;
																			var v1343 = v1318;
																			if v1319 {
																				v1340 = (v1304 * v1306);
																				v1341 = (v1303 * v1306);
																				v1342 = (v1302 * v1306);
																				v1343 = true;
																			}
																			var v1344 = v1204;
																			var v1345 = v1205;
																			var v1346 = v1206;
																			var v1347 = v1207;
																			var v1348 = v1208;
																			var v1349 = v1209;
																			if v1343 {
																				var v1350 = v1204;
																				var v1351 = v1205;
																				var v1352 = v1206;
																				var v1353 = v1207;
																				var v1354 = v1208;
																				var v1355 = v1209;
																				if (!((v852 - (((v854 * v1342) + (v855 * v1341)) + (v856 * v1340))) <= v964)) {
																					var v1356 = v1057;
																					if v1056 {
																						v1356 = (!((v986 - (((v985 * v1342) + (v984 * v1341)) + (v983 * v1340))) <= v1062));
																					}
																					var v1357 = v1204;
																					var v1358 = v1205;
																					var v1359 = v1206;
																					var v1360 = v1207;
																					var v1361 = v1208;
																					var v1362 = v1209;
																					if v1356 {
																						var v1363 = v1060;
																						if v1059 {
																							v1363 = (!((v982 - (((v981 * v1342) + (v980 * v1341)) + (v979 * v1340))) <= v1063));
																						}
																						var v1364 = v1204;
																						var v1365 = v1205;
																						var v1366 = v1206;
																						var v1367 = v1207;
																						var v1368 = v1208;
																						var v1369 = v1209;
																						if v1363 {
																							let v1370 = (((v1302 * v1342) + (v1303 * v1341)) + (v1304 * v1340));
																							let v1371 = (v1370 < 0f);
																							let v1372 = abs(v1370);
																							let v1373 = ((v856 * v1304) + ((v854 * v1302) + (v855 * v1303)));
																							let v1374 = select(v1373, (-v1373), v1371);
																							var v1375 = v1204;
																							var v1376 = v1205;
																							var v1377 = v1206;
																							var v1378 = v1207;
																							var v1379 = v1208;
																							var v1380 = v1209;
																							if select((!(v1372 >= v852)), true, (!(v1374 > 0.85f))) {
																								let v1381 = (v965 - v1342);
																								let v1382 = (v966 - v1341);
																								let v1383 = (v967 - v1340);
																								let v1384 = ((((v1003 * v1381) + (v1007 * v1382)) + (v1011 * v1383)) * 0f);
																								let v1385 = ((((v1002 * v1381) + (v1006 * v1382)) + (v1010 * v1383)) * 0f);
																								let v1386 = ((((v1001 * v1381) + (v1005 * v1382)) + (v1008 * v1383)) * 0f);
																								var v1387 = v1204;
																								var v1388 = v1205;
																								var v1389 = v1206;
																								var v1390 = v1207;
																								var v1391 = v1208;
																								var v1392 = v1209;
																								if (!((2f - (v1374 * 2f)) < ((v1384 * v1384) + ((v1386 * v1386) + (v1385 * v1385))))) {
																									var v1393 = true;
																									if v1056 {
																										let v1394 = ((v983 * v1304) + ((v985 * v1302) + (v984 * v1303)));
																										let v1395 = select(v1394, (-v1394), v1371);
																										var v1396 = false;
																										if select((!(v1372 >= v986)), true, (!(v1395 > 0.85f))) {
																											let v1397 = (v1064 - v1342);
																											let v1398 = (v1065 - v1341);
																											let v1399 = (v1066 - v1340);
																											let v1400 = ((((v1003 * v1397) + (v1007 * v1398)) + (v1011 * v1399)) * 0f);
																											let v1401 = ((((v1002 * v1397) + (v1006 * v1398)) + (v1010 * v1399)) * 0f);
																											let v1402 = ((((v1001 * v1397) + (v1005 * v1398)) + (v1008 * v1399)) * 0f);
																											v1396 = (!((2f - (v1395 * 2f)) < ((v1400 * v1400) + ((v1402 * v1402) + (v1401 * v1401)))));
																										}
																										v1393 = v1396;
																									}
																									var v1403 = v1204;
																									var v1404 = v1205;
																									var v1405 = v1206;
																									var v1406 = v1207;
																									var v1407 = v1208;
																									var v1408 = v1209;
																									if v1393 {
																										var v1409 = true;
																										if v1059 {
																											let v1410 = ((v979 * v1304) + ((v981 * v1302) + (v980 * v1303)));
																											let v1411 = select(v1410, (-v1410), v1371);
																											var v1412 = false;
																											if select((!(v1372 >= v982)), true, (!(v1411 > 0.85f))) {
																												let v1413 = (v1067 - v1342);
																												let v1414 = (v1068 - v1341);
																												let v1415 = (v1069 - v1340);
																												let v1416 = ((((v1003 * v1413) + (v1007 * v1414)) + (v1011 * v1415)) * 0f);
																												let v1417 = ((((v1002 * v1413) + (v1006 * v1414)) + (v1010 * v1415)) * 0f);
																												let v1418 = ((((v1001 * v1413) + (v1005 * v1414)) + (v1008 * v1415)) * 0f);
																												v1412 = (!((2f - (v1411 * 2f)) < ((v1416 * v1416) + ((v1418 * v1418) + (v1417 * v1417)))));
																											}
																											v1409 = v1412;
																										}
																										var v1419 = v1204;
																										var v1420 = v1205;
																										var v1421 = v1206;
																										var v1422 = v1207;
																										var v1423 = v1208;
																										var v1424 = v1209;
																										if v1409 {
																											let v1425 = (((v1342 * v1342) + (v1341 * v1341)) + (v1340 * v1340));
																											let v1426 = (v1425 > 1e-24f);
																											v1419 = v1425;
																											v1420 = select(v1302, v1342, v1426);
																											v1421 = select(v1303, v1341, v1426);
																											v1422 = select(v1304, v1340, v1426);
																											v1423 = true;
																											v1424 = v1210;
																										}
																										v1403 = v1419;
																										v1404 = v1420;
																										v1405 = v1421;
																										v1406 = v1422;
																										v1407 = v1423;
																										v1408 = v1424;
																									}
																									v1387 = v1403;
																									v1388 = v1404;
																									v1389 = v1405;
																									v1390 = v1406;
																									v1391 = v1407;
																									v1392 = v1408;
																								}
																								v1375 = v1387;
																								v1376 = v1388;
																								v1377 = v1389;
																								v1378 = v1390;
																								v1379 = v1391;
																								v1380 = v1392;
																							}
																							v1364 = v1375;
																							v1365 = v1376;
																							v1366 = v1377;
																							v1367 = v1378;
																							v1368 = v1379;
																							v1369 = v1380;
																						}
																						v1357 = v1364;
																						v1358 = v1365;
																						v1359 = v1366;
																						v1360 = v1367;
																						v1361 = v1368;
																						v1362 = v1369;
																					}
																					v1350 = v1357;
																					v1351 = v1358;
																					v1352 = v1359;
																					v1353 = v1360;
																					v1354 = v1361;
																					v1355 = v1362;
																				}
																				v1344 = v1350;
																				v1345 = v1351;
																				v1346 = v1352;
																				v1347 = v1353;
																				v1348 = v1354;
																				v1349 = v1355;
																			}
																			v1307 = v1344;
																			v1308 = v1345;
																			v1309 = v1346;
																			v1310 = v1347;
																			v1311 = v1348;
																			v1312 = v1349;
																		}
																		v1274 = v1307;
																		v1275 = v1308;
																		v1276 = v1309;
																		v1277 = v1310;
																		v1278 = v1311;
																		v1279 = v1312;
																	}
																	v1265 = v1274;
																	v1266 = v1275;
																	v1267 = v1276;
																	v1268 = v1277;
																	v1269 = v1278;
																	v1270 = v1279;
																}
																v1257 = v1265;
																v1258 = v1266;
																v1259 = v1267;
																v1260 = v1268;
																v1261 = v1269;
																v1262 = v1270;
															}
															v1249 = v1262;
															v1250 = v1261;
															v1251 = v1260;
															v1252 = v1259;
															v1253 = v1258;
															v1254 = v1257;
														}
														let v1427 = (v1203 + 1u);
														if (v1427 == v1107) {
															v1197 = v1249;
															v1198 = v1250;
															v1199 = v1251;
															v1200 = v1252;
															v1201 = v1253;
															v1202 = v1254;
															break;
														}
														else {
															v1190 = v1427;
															v1191 = v1254;
															v1192 = v1253;
															v1193 = v1252;
															v1194 = v1251;
															v1195 = v1250;
															v1196 = v1249;
															continue;
														}
													}
													v1181 = true;
													v1182 = v1202;
													v1183 = v1201;
													v1184 = v1200;
													v1185 = v1199;
													v1186 = v1198;
													v1187 = v1197;
												}
												v1173 = v1187;
												v1174 = v1186;
												v1175 = v1185;
												v1176 = v1184;
												v1177 = v1183;
												v1178 = v1182;
												v1179 = v1181;
												v1180 = v1104;
											}
											var v1428 = u32();
											var v1429 = u32();
											var v1430 = f32();
											var v1431 = true;
											if (v1105 != 0u) {
												let v1432 = (v1105 + 4294967295u);
												let v1433 = stack[v1432 * 2u];
												let v1434 = stack[v1432 * 2u + 1u];
												v1428 = v1432;
												v1429 = v1433;
												v1430 = bitcast<f32>(v1434);
												v1431 = false;
											}
											if v1431 {
												v1081 = v1173;
												v1082 = v1174;
												v1083 = v1175;
												v1084 = v1176;
												v1085 = v1177;
												v1086 = v1178;
												v1087 = v1179;
												v1088 = v1180;
												break;
											}
											else {
												v1070 = v1173;
												v1071 = v1174;
												v1072 = v1175;
												v1073 = v1176;
												v1074 = v1177;
												v1075 = v1178;
												v1076 = v1179;
												v1077 = v1430;
												v1078 = v1429;
												v1079 = v1180;
												v1080 = v1428;
												continue;
											}
										}
										let v1435 = select(select(max(sqrt(v1088), v960), v960, v1087), sqrt(v1086), v1082);
										let v1436 = inverseSqrt((((v1083 * v1083) + ((v1084 * v1084) + (v1085 * v1085))) + 1e-30f));
										let v1437 = (v1085 * v1436);
										let v1438 = (v1084 * v1436);
										let v1439 = (v1083 * v1436);
										var v1440 = u32();
										var v1441 = v987;
										var v1442 = f32();
										var v1443 = f32();
										var v1444 = f32();
										var v1445 = f32();
										var v1446 = true;
										if (v1435 < v960) {
											let v1447 = colliders_[v541 + 16u];
											let v1448 = bitcast<f32>(v1447.z);
											let v1449 = bitcast<f32>(v1447.w);
											let v1450 = colliders_[v541 + 17u];
											let v1451 = bitcast<f32>(v1450.x);
											let v1452 = bitcast<f32>(v1450.y);
											let v1453 = bitcast<f32>(v1450.z);
											let v1454 = bitcast<f32>(v1450.w);
											let v1455 = colliders_[v541 + 18u];
											let v1456 = bitcast<f32>(v1455.x);
											let v1457 = bitcast<f32>(v1455.y);
											let v1458 = bitcast<f32>(v1455.z);
											let v1459 = (((v1437 * v1448) + (v1438 * v1452)) + (v1439 * v1456));
											let v1460 = (((v1437 * v1449) + (v1438 * v1453)) + (v1439 * v1457));
											let v1461 = (((v1437 * v1451) + (v1438 * v1454)) + (v1439 * v1458));
											let v1462 = (((v1448 * 0f) + (v1452 * 0f)) + (v1456 * 0f));
											let v1463 = (((v1449 * 0f) + (v1453 * 0f)) + (v1457 * 0f));
											let v1464 = (((v1451 * 0f) + (v1454 * 0f)) + (v1458 * 0f));
											let v1465 = ((v1081 << 12u) | v540);
											let v1466 = (v1435 * v1459);
											let v1467 = (v1435 * v1460);
											let v1468 = (v1435 * v1461);
											let v1469 = max(v987, 1u);
											var v1470 = 0u;
											var v1471 = bool();
											var v1472 = u32();
											loop {
												let v1473 = v1470;
												let v1474 = v1473 * 2u;
												let v1475 = stack[v1474 * 4u + 131u];
												let v1476 = bitcast<f32>(v1475);
												var v1477 = u32();
												var v1478 = true;
												var v1479 = v1473;
												var v1480 = true;
												if (v1476 <= v1435) {
													let v1481 = stack[v1474 * 4u + 128u];
													let v1482 = stack[v1474 * 4u + 129u];
													let v1483 = stack[v1474 * 4u + 130u];
													var v1484 = u32();
													var v1485 = false;
													var v1486 = true;
													if (!((v1476 - ((v1468 * bitcast<f32>(v1483)) + ((v1466 * bitcast<f32>(v1481)) + (v1467 * bitcast<f32>(v1482))))) <= (abs(v1476) * 0.3f))) {
														let v1487 = (v1473 + 1u);
														v1484 = v1487;
														v1485 = true;
														v1486 = (v1487 == v1469);
													}
													v1477 = v1484;
													v1478 = v1485;
													v1479 = v1469;
													v1480 = v1486;
												}
												if v1480 {
													v1471 = v1478;
													v1472 = v1479;
													break;
												}
												else {
													v1470 = v1477;
													continue;
												}
											}
											var v1488 = v987;
											if v1471 {
												var v1489 = v1472;
												var v1490 = v1465;
												var v1491 = v1464;
												var v1492 = v1463;
												var v1493 = v1462;
												var v1494 = v1435;
												var v1495 = v1461;
												var v1496 = v1460;
												var v1497 = v1459;
												if (v1472 < v987) {
													let v1498 = (abs(v1435) * 0.3f);
													var v1499 = v1472;
													var v1500 = v1472;
													var v1501 = v1465;
													var v1502 = v1464;
													var v1503 = v1463;
													var v1504 = v1462;
													var v1505 = v1435;
													var v1506 = v1461;
													var v1507 = v1460;
													var v1508 = v1459;
													var v1509 = f32();
													var v1510 = f32();
													var v1511 = f32();
													var v1512 = f32();
													var v1513 = f32();
													var v1514 = f32();
													var v1515 = f32();
													var v1516 = u32();
													var v1517 = u32();
													loop {
														let v1518 = v1499;
														let v1519 = v1500;
														let v1520 = v1501;
														let v1521 = v1502;
														let v1522 = v1503;
														let v1523 = v1504;
														let v1524 = v1505;
														let v1525 = v1506;
														let v1526 = v1507;
														let v1527 = v1508;
														let v1528 = v1518 * 2u;
														let v1529 = stack[v1528 * 4u + 128u];
														let v1530 = bitcast<f32>(v1529);
														let v1531 = stack[v1528 * 4u + 129u];
														let v1532 = bitcast<f32>(v1531);
														let v1533 = stack[v1528 * 4u + 130u];
														let v1534 = bitcast<f32>(v1533);
														let v1535 = stack[v1528 * 4u + 131u];
														let v1536 = bitcast<f32>(v1535);
														var v1537 = v1527;
														var v1538 = v1526;
														var v1539 = v1525;
														var v1540 = v1524;
														var v1541 = v1523;
														var v1542 = v1522;
														var v1543 = v1521;
														var v1544 = v1520;
														var v1545 = v1519;
														if (!((v1435 - ((v1461 * (v1534 * v1536)) + ((v1459 * (v1530 * v1536)) + (v1460 * (v1532 * v1536))))) <= v1498)) {
															let v1546 = stack[v1528 * 4u + 135u];
															let v1547 = stack[v1528 * 4u + 134u];
															let v1548 = stack[v1528 * 4u + 133u];
															let v1549 = stack[v1528 * 4u + 132u];
															let v1550 = v1519 * 2u;
															stack[v1550 * 4u + 128u] = bitcast<u32>(v1527);
															stack[v1550 * 4u + 129u] = bitcast<u32>(v1526);
															stack[v1550 * 4u + 130u] = bitcast<u32>(v1525);
															stack[v1550 * 4u + 131u] = bitcast<u32>(v1524);
															stack[v1550 * 4u + 132u] = bitcast<u32>(v1523);
															stack[v1550 * 4u + 133u] = bitcast<u32>(v1522);
															stack[v1550 * 4u + 134u] = bitcast<u32>(v1521);
															stack[v1550 * 4u + 135u] = v1520;
															v1537 = v1530;
															v1538 = v1532;
															v1539 = v1534;
															v1540 = v1536;
															v1541 = bitcast<f32>(v1549);
															v1542 = bitcast<f32>(v1548);
															v1543 = bitcast<f32>(v1547);
															v1544 = v1546;
															v1545 = (v1519 + 1u);
														}
														let v1551 = (v1518 + 1u);
														if (v1551 == v987) {
															v1509 = v1537;
															v1510 = v1538;
															v1511 = v1539;
															v1512 = v1540;
															v1513 = v1541;
															v1514 = v1542;
															v1515 = v1543;
															v1516 = v1544;
															v1517 = v1545;
															break;
														}
														else {
															v1499 = v1551;
															v1500 = v1545;
															v1501 = v1544;
															v1502 = v1543;
															v1503 = v1542;
															v1504 = v1541;
															v1505 = v1540;
															v1506 = v1539;
															v1507 = v1538;
															v1508 = v1537;
															continue;
														}
													}
													v1489 = v1517;
													v1490 = v1516;
													v1491 = v1515;
													v1492 = v1514;
													v1493 = v1513;
													v1494 = v1512;
													v1495 = v1511;
													v1496 = v1510;
													v1497 = v1509;
												}
												var v1552 = v1489;
												if (v1489 < 4u) {
													let v1553 = v1489 * 2u;
													stack[v1553 * 4u + 128u] = bitcast<u32>(v1497);
													stack[v1553 * 4u + 129u] = bitcast<u32>(v1496);
													stack[v1553 * 4u + 130u] = bitcast<u32>(v1495);
													stack[v1553 * 4u + 131u] = bitcast<u32>(v1494);
													stack[v1553 * 4u + 132u] = bitcast<u32>(v1493);
													stack[v1553 * 4u + 133u] = bitcast<u32>(v1492);
													stack[v1553 * 4u + 134u] = bitcast<u32>(v1491);
													stack[v1553 * 4u + 135u] = v1490;
													v1552 = (v1489 + 1u);
												}
												v1488 = v1552;
											}
											var v1554 = v983;
											var v1555 = v984;
											var v1556 = v985;
											var v1557 = v986;
											if (v988 == 1u) {
												v1554 = v1439;
												v1555 = v1438;
												v1556 = v1437;
												v1557 = v1435;
											}
											let v1558 = (v988 + 1u);
											v1440 = v1558;
											v1441 = v1488;
											v1442 = v1557;
											v1443 = v1556;
											v1444 = v1555;
											v1445 = v1554;
											v1446 = (v1558 == 4u);
										}
										if v1446 {
											v978 = v1441;
											break;
										}
										else {
											v968 = v1439;
											v969 = v1438;
											v970 = v1437;
											v971 = v1435;
											v972 = v1445;
											v973 = v1444;
											v974 = v1443;
											v975 = v1442;
											v976 = v1441;
											v977 = v1440;
											continue;
										}
									}
									v961 = v978;
								}
								v860 = v961;
							}
							let v1559 = colliders_[v541 + 22u];
							let v1560 = colliders_[v541 + 23u];
							let v1561 = bitcast<f32>(v1560.y);
							let v1562 = bitcast<f32>(v1560.z);
							let v1563 = bitcast<f32>(v1560.w);
							let v1564 = colliders_[v541 + 21u];
							let v1565 = (v12 - bitcast<f32>(v1564.w));
							let v1566 = (v13 - bitcast<f32>(v1559.x));
							let v1567 = (v14 - bitcast<f32>(v1559.y));
							let v1568 = (bitcast<f32>(v1559.z) + ((v1562 * v1567) - (v1563 * v1566)));
							let v1569 = (bitcast<f32>(v1559.w) + ((v1563 * v1565) - (v1561 * v1567)));
							let v1570 = (bitcast<f32>(v1560.x) + ((v1561 * v1566) - (v1562 * v1565)));
							let v1571 = colliders_[v541 + 2u];
							let v1572 = (bitcast<f32>(v1571.z) + (sqrt(((v1570 * v1570) + ((v1568 * v1568) + (v1569 * v1569)))) * 2f));
							let v1573 = colliders_[v541 + 24u];
							let v1574 = (v852 - (v23 * v1572));
							let v1575 = min(v537, v1574);
							let v1576 = min(v539, (v1574 - select(3e+38f, (v146 * v1572), (v1573.w == 4294967295u))));
							let v1577 = (v536 + 1u);
							if (v1577 == v528) {
								v533 = v1575;
								v534 = v1576;
								v535 = v860;
								break;
							}
							else {
								v529 = v1577;
								v530 = v1575;
								v531 = v860;
								v532 = v1576;
								continue;
							}
						}
						v525 = v533;
						v526 = v535;
						v527 = v534;
					}
					let v1578 = (v161 + 8u);
					if (v165 <= v1578) {
						v153 = v525;
						v154 = v526;
						v155 = v527;
						v156 = v166;
						break;
					}
					else {
						v148 = (v157 + 4294967288u);
						v149 = v527;
						v150 = v526;
						v151 = v525;
						v152 = v1578;
						continue;
					}
				}
				v133 = select(v153, min(v155, v156), (v155 > v135));
				v134 = v154;
			}
			let v1579 = (v134 == 0u);
			let v1580 = (!v1579);
			var v1581 = v38;
			var v1582 = v39;
			var v1583 = v40;
			var v1584 = v41;
			var v1585 = v42;
			var v1586 = v43;
			if v1580 {
				let v1587 = signature_[13u].x;
				let v1588 = (v35 * 1.01f);
				let v1589 = signature_[14u].x;
				var v1590 = 0u;
				var v1591 = v38;
				var v1592 = v39;
				var v1593 = v40;
				var v1594 = v41;
				var v1595 = v42;
				var v1596 = v43;
				var v1597 = f32();
				var v1598 = f32();
				var v1599 = f32();
				var v1600 = f32();
				var v1601 = f32();
				var v1602 = f32();
				loop {
					let v1603 = v1590;
					let v1604 = v1591;
					let v1605 = v1592;
					let v1606 = v1593;
					let v1607 = v1594;
					let v1608 = v1595;
					let v1609 = v1596;
					let v1610 = v1603 * 2u;
					let v1611 = stack[v1610 * 4u + 135u];
					let v1612 = v1587 + (v1611 & 4095u) * 27u;
					let v1613 = colliders_[v1612 + 24u];
					var v1614 = 0f;
					var v1615 = 0f;
					var v1616 = 0f;
					if (v1613.w != 4294967295u) {
						let v1617 = stack[v1610 * 4u + 131u];
						let v1618 = f32((bitcast<f32>(v1617) < v1588));
						let v1619 = v1589 * 2u + v1613.w * 77u;
						let v1620 = bodies_[v1619 + 71u];
						let v1621 = bodies_[v1619 + 72u];
						v1614 = (bitcast<f32>(v1620.y) * v1618);
						v1615 = (bitcast<f32>(v1621.x) * v1618);
						v1616 = (bitcast<f32>(v1621.y) * v1618);
					}
					let v1622 = (v1606 + v1614);
					let v1623 = (v1605 + v1615);
					let v1624 = (v1604 + v1616);
					let v1625 = (v1609 + (v23 * v1614));
					let v1626 = (v1608 + (v23 * v1615));
					let v1627 = (v1607 + (v23 * v1616));
					let v1628 = (v1603 + 1u);
					if (v1628 == v134) {
						v1597 = v1622;
						v1598 = v1623;
						v1599 = v1624;
						v1600 = v1625;
						v1601 = v1626;
						v1602 = v1627;
						break;
					}
					else {
						v1590 = v1628;
						v1591 = v1624;
						v1592 = v1623;
						v1593 = v1622;
						v1594 = v1627;
						v1595 = v1626;
						v1596 = v1625;
						continue;
					}
				}
				v1581 = v1599;
				v1582 = v1598;
				v1583 = v1597;
				v1584 = v1602;
				v1585 = v1601;
				v1586 = v1600;
			}
			let v1629 = min(v134, 2u);
			var v1630 = v1581;
			var v1631 = v1582;
			var v1632 = v1583;
			var v1633 = v1584;
			var v1634 = v1585;
			var v1635 = v1586;
			if v1580 {
				let v1636 = (v35 * 2f);
				let v1637 = signature_[13u].x;
				let v1638 = (v35 * 0.3f);
				let v1639 = signature_[15u].x;
				let v1640 = signature_[14u].x;
				var v1641 = 0u;
				var v1642 = v1581;
				var v1643 = v1582;
				var v1644 = v1583;
				var v1645 = v1584;
				var v1646 = v1585;
				var v1647 = v1586;
				var v1648 = f32();
				var v1649 = f32();
				var v1650 = f32();
				var v1651 = f32();
				var v1652 = f32();
				var v1653 = f32();
				loop {
					let v1654 = v1641;
					let v1655 = v1642;
					let v1656 = v1643;
					let v1657 = v1644;
					let v1658 = v1645;
					let v1659 = v1646;
					let v1660 = v1647;
					var v1661 = 0u;
					var v1662 = v1655;
					var v1663 = v1656;
					var v1664 = v1657;
					var v1665 = v1658;
					var v1666 = v1659;
					var v1667 = v1660;
					var v1668 = f32();
					var v1669 = f32();
					var v1670 = f32();
					var v1671 = f32();
					var v1672 = f32();
					var v1673 = f32();
					loop {
						let v1674 = v1661;
						let v1675 = v1662;
						let v1676 = v1663;
						let v1677 = v1664;
						let v1678 = v1665;
						let v1679 = v1666;
						let v1680 = v1667;
						let v1681 = v1674 * 2u;
						let v1682 = stack[v1681 * 4u + 128u];
						let v1683 = bitcast<f32>(v1682);
						let v1684 = stack[v1681 * 4u + 129u];
						let v1685 = bitcast<f32>(v1684);
						let v1686 = stack[v1681 * 4u + 130u];
						let v1687 = bitcast<f32>(v1686);
						let v1688 = stack[v1681 * 4u + 131u];
						let v1689 = bitcast<f32>(v1688);
						let v1690 = stack[v1681 * 4u + 135u];
						var v1691 = v1680;
						var v1692 = v1679;
						var v1693 = v1678;
						var v1694 = v1677;
						var v1695 = v1676;
						var v1696 = v1675;
						if (!(v1689 > v1636)) {
							let v1697 = stack[v1681 * 4u + 134u];
							let v1698 = bitcast<f32>(v1697);
							let v1699 = stack[v1681 * 4u + 133u];
							let v1700 = bitcast<f32>(v1699);
							let v1701 = stack[v1681 * 4u + 132u];
							let v1702 = bitcast<f32>(v1701);
							let v1703 = stack[131u];
							var v1704 = false;
							var v1705 = true;
							if (!((((v1698 * v1698) + ((v1700 * v1700) + (v1702 * v1702))) > 0f) & (v1689 > bitcast<f32>(v1703)))) {
								v1704 = (!(v1689 < 0f));
								v1705 = false;
							}
							var v1706 = v1704;
							if v1705 {
								let v1707 = stack[128u];
								let v1708 = stack[129u];
								let v1709 = stack[130u];
								v1706 = (!((v1689 < 0f) | ((((v1683 * bitcast<f32>(v1707)) + (v1685 * bitcast<f32>(v1708))) + (v1687 * bitcast<f32>(v1709))) > 0.48f)));
							}
							var v1710 = v1675;
							var v1711 = v1676;
							var v1712 = v1677;
							var v1713 = v1678;
							var v1714 = v1679;
							var v1715 = v1680;
							if v1706 {
								let v1716 = (v1690 & 4095u);
								let v1717 = v1637 + v1716 * 27u;
								let v1718 = colliders_[v1717 + 16u];
								let v1719 = colliders_[v1717 + 17u];
								let v1720 = (((v1683 * bitcast<f32>(v1718.z)) + (v1685 * bitcast<f32>(v1718.w))) + (v1687 * bitcast<f32>(v1719.x)));
								let v1721 = (((v1683 * bitcast<f32>(v1719.y)) + (v1685 * bitcast<f32>(v1719.z))) + (v1687 * bitcast<f32>(v1719.w)));
								let v1722 = colliders_[v1717 + 18u];
								let v1723 = (((v1683 * bitcast<f32>(v1722.x)) + (v1685 * bitcast<f32>(v1722.y))) + (v1687 * bitcast<f32>(v1722.z)));
								let v1724 = colliders_[v1717 + 19u];
								let v1725 = bitcast<f32>(v1724.z);
								let v1726 = bitcast<f32>(v1724.w);
								let v1727 = colliders_[v1717 + 20u];
								let v1728 = bitcast<f32>(v1727.x);
								let v1729 = bitcast<f32>(v1727.y);
								let v1730 = bitcast<f32>(v1727.z);
								let v1731 = bitcast<f32>(v1727.w);
								let v1732 = colliders_[v1717 + 21u];
								let v1733 = bitcast<f32>(v1732.x);
								let v1734 = bitcast<f32>(v1732.y);
								let v1735 = bitcast<f32>(v1732.z);
								let v1736 = (((v1720 * v1725) + (v1721 * v1729)) + (v1723 * v1733));
								let v1737 = (((v1720 * v1726) + (v1721 * v1730)) + (v1723 * v1734));
								let v1738 = (((v1720 * v1728) + (v1721 * v1731)) + (v1723 * v1735));
								let v1739 = colliders_[v1717 + 2u];
								let v1740 = (!(bitcast<f32>(v1739.z) == 0f));
								var v1741 = 0f;
								var v1742 = 0f;
								var v1743 = 0f;
								if v1740 {
									let v1744 = colliders_[v1717 + 21u];
									let v1745 = colliders_[v1717 + 22u];
									let v1746 = (v1680 - bitcast<f32>(v1744.w));
									let v1747 = (v1679 - bitcast<f32>(v1745.x));
									let v1748 = (v1678 - bitcast<f32>(v1745.y));
									let v1749 = (((v1725 * v1746) + (v1726 * v1747)) + (v1728 * v1748));
									let v1750 = (((v1729 * v1746) + (v1730 * v1747)) + (v1731 * v1748));
									let v1751 = (((v1733 * v1746) + (v1734 * v1747)) + (v1735 * v1748));
									let v1752 = colliders_[v1717 + 2u];
									let v1753 = bitcast<f32>(v1752.w);
									let v1754 = colliders_[v1717];
									let v1755 = ((v1690 >> 12u) * 3u);
									let v1756 = v1754.z + v1755;
									let v1757 = pool_[v1756];
									let v1758 = bitcast<f32>(v1757.x);
									let v1759 = bitcast<f32>(v1757.y);
									let v1760 = bitcast<f32>(v1757.z);
									let v1761 = pool_[v1756 + 1u];
									let v1762 = bitcast<f32>(v1761.x);
									let v1763 = bitcast<f32>(v1761.y);
									let v1764 = bitcast<f32>(v1761.z);
									let v1765 = pool_[v1756 + 2u];
									let v1766 = bitcast<f32>(v1765.x);
									let v1767 = bitcast<f32>(v1765.y);
									let v1768 = bitcast<f32>(v1765.z);
									var v1769 = v1758;
									var v1770 = v1759;
									var v1771 = v1760;
									var v1772 = v1762;
									var v1773 = v1763;
									var v1774 = v1764;
									var v1775 = v1766;
									var v1776 = v1767;
									var v1777 = v1768;
									if (!(v1753 == 0f)) {
										let v1778 = colliders_[v1717 + 2u];
										let v1779 = v1778.x + v1755;
										let v1780 = pool_[v1779];
										let v1781 = pool_[v1779 + 1u];
										let v1782 = pool_[v1779 + 2u];
										v1769 = (v1758 - (v1753 * bitcast<f32>(v1780.x)));
										v1770 = (v1759 - (v1753 * bitcast<f32>(v1780.y)));
										v1771 = (v1760 - (v1753 * bitcast<f32>(v1780.z)));
										v1772 = (v1762 - (v1753 * bitcast<f32>(v1781.x)));
										v1773 = (v1763 - (v1753 * bitcast<f32>(v1781.y)));
										v1774 = (v1764 - (v1753 * bitcast<f32>(v1781.z)));
										v1775 = (v1766 - (v1753 * bitcast<f32>(v1782.x)));
										v1776 = (v1767 - (v1753 * bitcast<f32>(v1782.y)));
										v1777 = (v1768 - (v1753 * bitcast<f32>(v1782.z)));
									}
									let v1783 = colliders_[v1717 + 7u];
									let v1784 = colliders_[v1717 + 8u];
									let v1785 = colliders_[v1717 + 9u];
									let v1786 = (((v1749 * bitcast<f32>(v1783.y)) + (v1750 * bitcast<f32>(v1784.x))) + (v1751 * bitcast<f32>(v1784.w)));
									let v1787 = (((v1749 * bitcast<f32>(v1783.z)) + (v1750 * bitcast<f32>(v1784.y))) + (v1751 * bitcast<f32>(v1785.x)));
									let v1788 = (((v1749 * bitcast<f32>(v1783.w)) + (v1750 * bitcast<f32>(v1784.z))) + (v1751 * bitcast<f32>(v1785.y)));
									let v1789 = (v1772 - v1769);
									let v1790 = (v1773 - v1770);
									let v1791 = (v1774 - v1771);
									let v1792 = (v1775 - v1769);
									let v1793 = (v1776 - v1770);
									let v1794 = (v1777 - v1771);
									let v1795 = ((v1790 * v1794) - (v1791 * v1793));
									let v1796 = ((v1791 * v1792) - (v1789 * v1794));
									let v1797 = ((v1789 * v1793) - (v1790 * v1792));
									let v1798 = (v1769 - v1786);
									let v1799 = (v1770 - v1787);
									let v1800 = (v1771 - v1788);
									let v1801 = (v1772 - v1786);
									let v1802 = (v1773 - v1787);
									let v1803 = (v1774 - v1788);
									let v1804 = (v1775 - v1786);
									let v1805 = (v1776 - v1787);
									let v1806 = (v1777 - v1788);
									let v1807 = max(((v1797 * ((v1801 * v1805) - (v1804 * v1802))) + ((v1795 * ((v1802 * v1806) - (v1805 * v1803))) + (v1796 * ((v1804 * v1803) - (v1801 * v1806))))), 1e-30f);
									let v1808 = max(((v1797 * ((v1804 * v1799) - (v1798 * v1805))) + ((v1795 * ((v1805 * v1800) - (v1799 * v1806))) + (v1796 * ((v1798 * v1806) - (v1804 * v1800))))), 1e-30f);
									let v1809 = max(((v1797 * ((v1798 * v1802) - (v1801 * v1799))) + ((v1795 * ((v1799 * v1803) - (v1802 * v1800))) + (v1796 * ((v1801 * v1800) - (v1798 * v1803))))), 1e-30f);
									let v1810 = (1f / (v1809 + (v1807 + v1808)));
									let v1811 = (v1807 * v1810);
									let v1812 = (v1808 * v1810);
									let v1813 = (v1809 * v1810);
									let v1814 = colliders_[v1717 + 2u];
									let v1815 = v1814.x + v1755;
									let v1816 = pool_[v1815];
									let v1817 = pool_[v1815 + 1u];
									let v1818 = pool_[v1815 + 2u];
									let v1819 = ((bitcast<f32>(v1818.x) * v1813) + ((bitcast<f32>(v1816.x) * v1811) + (bitcast<f32>(v1817.x) * v1812)));
									let v1820 = ((bitcast<f32>(v1818.y) * v1813) + ((bitcast<f32>(v1816.y) * v1811) + (bitcast<f32>(v1817.y) * v1812)));
									let v1821 = ((bitcast<f32>(v1818.z) * v1813) + ((bitcast<f32>(v1816.z) * v1811) + (bitcast<f32>(v1817.z) * v1812)));
									let v1822 = colliders_[v1717 + 5u];
									let v1823 = colliders_[v1717 + 6u];
									let v1824 = (((bitcast<f32>(v1822.x) * v1819) + (bitcast<f32>(v1822.w) * v1820)) + (v1821 * bitcast<f32>(v1823.z)));
									let v1825 = (((bitcast<f32>(v1822.y) * v1819) + (bitcast<f32>(v1823.x) * v1820)) + (v1821 * bitcast<f32>(v1823.w)));
									let v1826 = (((bitcast<f32>(v1822.z) * v1819) + (bitcast<f32>(v1823.y) * v1820)) + (v1821 * bitcast<f32>(v1783.x)));
									v1741 = (((v1728 * v1824) + (v1731 * v1825)) + (v1735 * v1826));
									v1742 = (((v1726 * v1824) + (v1730 * v1825)) + (v1734 * v1826));
									v1743 = (((v1725 * v1824) + (v1729 * v1825)) + (v1733 * v1826));
								}
								let v1827 = colliders_[v1717 + 18u];
								let v1828 = bitcast<f32>(v1827.w);
								let v1829 = colliders_[v1717 + 19u];
								let v1830 = bitcast<f32>(v1829.x);
								let v1831 = bitcast<f32>(v1829.y);
								let v1832 = (((v1738 * ((v1678 - v14) - (v23 * v1741))) + ((v1736 * ((v1680 - v12) - (v23 * v1743))) + (v1737 * ((v1679 - v13) - (v23 * v1742))))) + ((((v1736 - v1683) * (v12 - v1828)) + ((v1737 - v1685) * (v13 - v1830))) + ((v1738 - v1687) * (v14 - v1831))));
								let v1833 = colliders_[v1717 + 21u];
								let v1834 = bitcast<f32>(v1833.w);
								let v1835 = colliders_[v1717 + 22u];
								let v1836 = bitcast<f32>(v1835.x);
								let v1837 = bitcast<f32>(v1835.y);
								let v1838 = (v1832 - (((v1736 * (v1834 - v1828)) + (v1737 * (v1836 - v1830))) + (v1738 * (v1837 - v1831))));
								let v1839 = colliders_[v1717 + 24u];
								let v1840 = bitcast<f32>(v1839.x);
								let v1841 = bitcast<f32>(v1839.y);
								var v1842 = v35;
								if (!select((v1841 >= 0f), true, (v1840 >= 0f))) {
									let v1843 = colliders_[v1717 + 25u];
									v1842 = select((-3e+38f), v1638, ((v1689 > 0f) & (v1843.x != 0u)));
								}
								let v1844 = ((v1842 - v1689) - v1838);
								var v1845 = v1675;
								var v1846 = v1676;
								var v1847 = v1677;
								var v1848 = v1678;
								var v1849 = v1679;
								var v1850 = v1680;
								if (!(v1844 <= 0f)) {
									let v1851 = (v1680 + (v1736 * v1844));
									let v1852 = (v1679 + (v1737 * v1844));
									let v1853 = (v1678 + (v1738 * v1844));
									let v1854 = colliders_[v1717 + 22u];
									let v1855 = colliders_[v1717 + 23u];
									let v1856 = bitcast<f32>(v1855.y);
									let v1857 = bitcast<f32>(v1855.z);
									let v1858 = bitcast<f32>(v1855.w);
									let v1859 = (v1851 - v1834);
									let v1860 = (v1852 - v1836);
									let v1861 = (v1853 - v1837);
									let v1862 = (bitcast<f32>(v1854.z) + ((v1861 * v1857) - (v1860 * v1858)));
									let v1863 = (bitcast<f32>(v1854.w) + ((v1859 * v1858) - (v1861 * v1856)));
									let v1864 = (bitcast<f32>(v1855.x) + ((v1860 * v1856) - (v1859 * v1857)));
									var v1865 = 0f;
									var v1866 = 0f;
									var v1867 = 0f;
									if v1740 {
										let v1868 = ((v1728 * v1861) + ((v1725 * v1859) + (v1726 * v1860)));
										let v1869 = ((v1731 * v1861) + ((v1729 * v1859) + (v1730 * v1860)));
										let v1870 = ((v1735 * v1861) + ((v1733 * v1859) + (v1734 * v1860)));
										let v1871 = colliders_[v1717 + 2u];
										let v1872 = bitcast<f32>(v1871.w);
										let v1873 = colliders_[v1717];
										let v1874 = ((v1690 >> 12u) * 3u);
										let v1875 = v1873.z + v1874;
										let v1876 = pool_[v1875];
										let v1877 = bitcast<f32>(v1876.x);
										let v1878 = bitcast<f32>(v1876.y);
										let v1879 = bitcast<f32>(v1876.z);
										let v1880 = pool_[v1875 + 1u];
										let v1881 = bitcast<f32>(v1880.x);
										let v1882 = bitcast<f32>(v1880.y);
										let v1883 = bitcast<f32>(v1880.z);
										let v1884 = pool_[v1875 + 2u];
										let v1885 = bitcast<f32>(v1884.x);
										let v1886 = bitcast<f32>(v1884.y);
										let v1887 = bitcast<f32>(v1884.z);
										var v1888 = v1877;
										var v1889 = v1878;
										var v1890 = v1879;
										var v1891 = v1881;
										var v1892 = v1882;
										var v1893 = v1883;
										var v1894 = v1885;
										var v1895 = v1886;
										var v1896 = v1887;
										if (!(v1872 == 0f)) {
											let v1897 = colliders_[v1717 + 2u];
											let v1898 = v1897.x + v1874;
											let v1899 = pool_[v1898];
											let v1900 = pool_[v1898 + 1u];
											let v1901 = pool_[v1898 + 2u];
											v1888 = (v1877 - (v1872 * bitcast<f32>(v1899.x)));
											v1889 = (v1878 - (v1872 * bitcast<f32>(v1899.y)));
											v1890 = (v1879 - (v1872 * bitcast<f32>(v1899.z)));
											v1891 = (v1881 - (v1872 * bitcast<f32>(v1900.x)));
											v1892 = (v1882 - (v1872 * bitcast<f32>(v1900.y)));
											v1893 = (v1883 - (v1872 * bitcast<f32>(v1900.z)));
											v1894 = (v1885 - (v1872 * bitcast<f32>(v1901.x)));
											v1895 = (v1886 - (v1872 * bitcast<f32>(v1901.y)));
											v1896 = (v1887 - (v1872 * bitcast<f32>(v1901.z)));
										}
										let v1902 = colliders_[v1717 + 7u];
										let v1903 = colliders_[v1717 + 8u];
										let v1904 = colliders_[v1717 + 9u];
										let v1905 = (((v1868 * bitcast<f32>(v1902.y)) + (v1869 * bitcast<f32>(v1903.x))) + (v1870 * bitcast<f32>(v1903.w)));
										let v1906 = (((v1868 * bitcast<f32>(v1902.z)) + (v1869 * bitcast<f32>(v1903.y))) + (v1870 * bitcast<f32>(v1904.x)));
										let v1907 = (((v1868 * bitcast<f32>(v1902.w)) + (v1869 * bitcast<f32>(v1903.z))) + (v1870 * bitcast<f32>(v1904.y)));
										let v1908 = (v1891 - v1888);
										let v1909 = (v1892 - v1889);
										let v1910 = (v1893 - v1890);
										let v1911 = (v1894 - v1888);
										let v1912 = (v1895 - v1889);
										let v1913 = (v1896 - v1890);
										let v1914 = ((v1909 * v1913) - (v1910 * v1912));
										let v1915 = ((v1910 * v1911) - (v1908 * v1913));
										let v1916 = ((v1908 * v1912) - (v1909 * v1911));
										let v1917 = (v1888 - v1905);
										let v1918 = (v1889 - v1906);
										let v1919 = (v1890 - v1907);
										let v1920 = (v1891 - v1905);
										let v1921 = (v1892 - v1906);
										let v1922 = (v1893 - v1907);
										let v1923 = (v1894 - v1905);
										let v1924 = (v1895 - v1906);
										let v1925 = (v1896 - v1907);
										let v1926 = max(((v1916 * ((v1920 * v1924) - (v1923 * v1921))) + ((v1914 * ((v1921 * v1925) - (v1924 * v1922))) + (v1915 * ((v1923 * v1922) - (v1920 * v1925))))), 1e-30f);
										let v1927 = max(((v1916 * ((v1923 * v1918) - (v1917 * v1924))) + ((v1914 * ((v1924 * v1919) - (v1918 * v1925))) + (v1915 * ((v1917 * v1925) - (v1923 * v1919))))), 1e-30f);
										let v1928 = max(((v1916 * ((v1917 * v1921) - (v1920 * v1918))) + ((v1914 * ((v1918 * v1922) - (v1921 * v1919))) + (v1915 * ((v1920 * v1919) - (v1917 * v1922))))), 1e-30f);
										let v1929 = (1f / (v1928 + (v1926 + v1927)));
										let v1930 = (v1926 * v1929);
										let v1931 = (v1927 * v1929);
										let v1932 = (v1928 * v1929);
										let v1933 = colliders_[v1717 + 2u];
										let v1934 = v1933.x + v1874;
										let v1935 = pool_[v1934];
										let v1936 = pool_[v1934 + 1u];
										let v1937 = pool_[v1934 + 2u];
										let v1938 = ((bitcast<f32>(v1937.x) * v1932) + ((bitcast<f32>(v1935.x) * v1930) + (bitcast<f32>(v1936.x) * v1931)));
										let v1939 = ((bitcast<f32>(v1937.y) * v1932) + ((bitcast<f32>(v1935.y) * v1930) + (bitcast<f32>(v1936.y) * v1931)));
										let v1940 = ((bitcast<f32>(v1937.z) * v1932) + ((bitcast<f32>(v1935.z) * v1930) + (bitcast<f32>(v1936.z) * v1931)));
										let v1941 = colliders_[v1717 + 5u];
										let v1942 = colliders_[v1717 + 6u];
										let v1943 = (((bitcast<f32>(v1941.x) * v1938) + (bitcast<f32>(v1941.w) * v1939)) + (v1940 * bitcast<f32>(v1942.z)));
										let v1944 = (((bitcast<f32>(v1941.y) * v1938) + (bitcast<f32>(v1942.x) * v1939)) + (v1940 * bitcast<f32>(v1942.w)));
										let v1945 = (((bitcast<f32>(v1941.z) * v1938) + (bitcast<f32>(v1942.y) * v1939)) + (v1940 * bitcast<f32>(v1902.x)));
										v1865 = (((v1728 * v1943) + (v1731 * v1944)) + (v1735 * v1945));
										v1866 = (((v1726 * v1943) + (v1730 * v1944)) + (v1734 * v1945));
										v1867 = (((v1725 * v1943) + (v1729 * v1944)) + (v1733 * v1945));
									}
									let v1946 = (v1677 - (v1862 + v1867));
									let v1947 = (v1676 - (v1863 + v1866));
									let v1948 = (v1675 - (v1864 + v1865));
									let v1949 = (((v1736 * v1946) + (v1737 * v1947)) + (v1738 * v1948));
									var v1950 = 0f;
									var v1951 = 0f;
									var v1952 = 0f;
									var v1953 = v1675;
									var v1954 = v1676;
									var v1955 = v1677;
									if (!(v1949 >= 0f)) {
										let v1956 = ((max(v1841, 0f) + 1f) * (-v1949));
										let v1957 = (v1946 - (v1736 * v1949));
										let v1958 = (v1947 - (v1737 * v1949));
										let v1959 = (v1948 - (v1738 * v1949));
										let v1960 = (max(v1840, 0f) * v1956);
										let v1961 = ((v1959 * v1959) + ((v1957 * v1957) + (v1958 * v1958)));
										var v1962 = v1957;
										var v1963 = v1958;
										var v1964 = v1959;
										if (v1961 > (v1960 * v1960)) {
											let v1965 = (v1960 * inverseSqrt(v1961));
											v1962 = (v1957 * v1965);
											v1963 = (v1958 * v1965);
											v1964 = (v1959 * v1965);
										}
										let v1966 = ((v1736 * v1956) - v1962);
										let v1967 = ((v1737 * v1956) - v1963);
										let v1968 = ((v1738 * v1956) - v1964);
										let v1969 = (v1677 + v1966);
										let v1970 = (v1676 + v1967);
										let v1971 = (v1675 + v1968);
										let v1972 = (((v1966 * v1966) + (v1967 * v1967)) + (v1968 * v1968));
										if (!(v1972 == 0f)) {
											let v1973 = colliders_[v1717 + 24u];
											let v1974 = bitcast<f32>(v1973.z);
											if (!(v1974 == 0f)) {
												let v1975 = (1f / v1974);
												let v1976 = (((v1861 * v1967) - (v1860 * v1968)) * v1975);
												let v1977 = (((v1859 * v1968) - (v1861 * v1966)) * v1975);
												let v1978 = (((v1860 * v1966) - (v1859 * v1967)) * v1975);
												let v1979 = v1639 * 2u + v1716 * 31u;
												let v1980 = wide_from_float(min(max((v1966 * (-16777216f)), (-1e+15f)), 1e+15f));
												let v1981 = u32(atomicAdd(&impulse_sums_[v1979 * 2u], u32(v1980.x)));
												let v1982 = (u32((v1981 > (v1980.x ^ 4294967295u))) + vec2u(v1980.y >> 0u, 0u).x);
												if (v1982 != 0u) {
													atomicAdd(&impulse_sums_[v1979 * 2u + 1u], u32(v1982));
												}
												let v1983 = wide_from_float(min(max((v1967 * (-16777216f)), (-1e+15f)), 1e+15f));
												let v1984 = u32(atomicAdd(&impulse_sums_[v1979 * 2u + 2u], u32(v1983.x)));
												let v1985 = (u32((v1984 > (v1983.x ^ 4294967295u))) + vec2u(v1983.y >> 0u, 0u).x);
												if (v1985 != 0u) {
													atomicAdd(&impulse_sums_[v1979 * 2u + 3u], u32(v1985));
												}
												let v1986 = wide_from_float(min(max((v1968 * (-16777216f)), (-1e+15f)), 1e+15f));
												let v1987 = u32(atomicAdd(&impulse_sums_[v1979 * 2u + 4u], u32(v1986.x)));
												let v1988 = (u32((v1987 > (v1986.x ^ 4294967295u))) + vec2u(v1986.y >> 0u, 0u).x);
												if (v1988 != 0u) {
													atomicAdd(&impulse_sums_[v1979 * 2u + 5u], u32(v1988));
												}
												let v1989 = wide_from_float(min(max((v1976 * 16777216f), (-1e+15f)), 1e+15f));
												let v1990 = u32(atomicAdd(&impulse_sums_[v1979 * 2u + 6u], u32(v1989.x)));
												let v1991 = (u32((v1990 > (v1989.x ^ 4294967295u))) + vec2u(v1989.y >> 0u, 0u).x);
												if (v1991 != 0u) {
													atomicAdd(&impulse_sums_[v1979 * 2u + 7u], u32(v1991));
												}
												let v1992 = wide_from_float(min(max((v1977 * 16777216f), (-1e+15f)), 1e+15f));
												let v1993 = u32(atomicAdd(&impulse_sums_[v1979 * 2u + 8u], u32(v1992.x)));
												let v1994 = (u32((v1993 > (v1992.x ^ 4294967295u))) + vec2u(v1992.y >> 0u, 0u).x);
												if (v1994 != 0u) {
													atomicAdd(&impulse_sums_[v1979 * 2u + 9u], u32(v1994));
												}
												let v1995 = wide_from_float(min(max((v1978 * 16777216f), (-1e+15f)), 1e+15f));
												let v1996 = u32(atomicAdd(&impulse_sums_[v1979 * 2u + 10u], u32(v1995.x)));
												let v1997 = (u32((v1996 > (v1995.x ^ 4294967295u))) + vec2u(v1995.y >> 0u, 0u).x);
												if (v1997 != 0u) {
													atomicAdd(&impulse_sums_[v1979 * 2u + 11u], u32(v1997));
												}
											}
											let v1998 = inverseSqrt((v1972 + 1e-30f));
											let v1999 = colliders_[v1717 + 24u];
											if (v1999.w != 4294967295u) {
												let v2000 = (v1968 * v1998);
												let v2001 = (v1967 * v1998);
												let v2002 = (v1966 * v1998);
												let v2003 = v1640 * 2u + v1999.w * 77u;
												let v2004 = bodies_[v2003 + 4u];
												let v2005 = bodies_[v2003 + 5u];
												let v2006 = (v1851 - bitcast<f32>(v2004.y));
												let v2007 = (v1852 - bitcast<f32>(v2005.x));
												let v2008 = (v1853 - bitcast<f32>(v2005.y));
												let v2009 = ((v2000 * v2007) - (v2001 * v2008));
												let v2010 = ((v2002 * v2008) - (v2000 * v2006));
												let v2011 = ((v2001 * v2006) - (v2002 * v2007));
												let v2012 = bodies_[v2003 + 66u];
												let v2013 = bodies_[v2003 + 67u];
												let v2014 = bodies_[v2003 + 68u];
												let v2015 = bodies_[v2003 + 69u];
												let v2016 = bodies_[v2003 + 70u];
												let v2017 = ((v2009 * (((bitcast<f32>(v2012.y) * v2009) + (v2010 * bitcast<f32>(v2014.x))) + (v2011 * bitcast<f32>(v2015.y)))) + (v2010 * (((bitcast<f32>(v2013.x) * v2009) + (v2010 * bitcast<f32>(v2014.y))) + (v2011 * bitcast<f32>(v2016.x)))));
												let v2018 = v1639 * 2u + v1716 * 31u;
												let v2019 = ((bitcast<f32>(v2012.x) + (v2017 + (v2011 * (((v2009 * bitcast<f32>(v2013.y)) + (v2010 * bitcast<f32>(v2015.x))) + (v2011 * bitcast<f32>(v2016.y)))))) * 16777216f);
												let v2020 = wide_from_float(min(max(v2019, (-1e+15f)), 1e+15f));
												let v2021 = u32(atomicAdd(&impulse_sums_[v2018 * 2u + 12u], u32(v2020.x)));
												let v2022 = (u32((v2021 > (v2020.x ^ 4294967295u))) + vec2u(v2020.y >> 0u, 0u).x);
												if (v2022 != 0u) {
													atomicAdd(&impulse_sums_[v2018 * 2u + 13u], u32(v2022));
												}
											}
										}
										v1950 = v1964;
										v1951 = v1963;
										v1952 = v1962;
										v1953 = v1971;
										v1954 = v1970;
										v1955 = v1969;
									}
									v1845 = v1953;
									v1846 = v1954;
									v1847 = v1955;
									v1848 = (v1853 - (v23 * v1950));
									v1849 = (v1852 - (v23 * v1951));
									v1850 = (v1851 - (v23 * v1952));
								}
								v1710 = v1845;
								v1711 = v1846;
								v1712 = v1847;
								v1713 = v1848;
								v1714 = v1849;
								v1715 = v1850;
							}
							v1691 = v1715;
							v1692 = v1714;
							v1693 = v1713;
							v1694 = v1712;
							v1695 = v1711;
							v1696 = v1710;
						}
						let v2023 = (v1674 + 1u);
						if (v2023 == v134) {
							v1668 = v1691;
							v1669 = v1692;
							v1670 = v1693;
							v1671 = v1694;
							v1672 = v1695;
							v1673 = v1696;
							break;
						}
						else {
							v1661 = v2023;
							v1662 = v1696;
							v1663 = v1695;
							v1664 = v1694;
							v1665 = v1693;
							v1666 = v1692;
							v1667 = v1691;
							continue;
						}
					}
					let v2024 = (v1654 + 1u);
					if (v2024 == v1629) {
						v1648 = v1668;
						v1649 = v1669;
						v1650 = v1670;
						v1651 = v1671;
						v1652 = v1672;
						v1653 = v1673;
						break;
					}
					else {
						v1641 = v2024;
						v1642 = v1673;
						v1643 = v1672;
						v1644 = v1671;
						v1645 = v1670;
						v1646 = v1669;
						v1647 = v1668;
						continue;
					}
				}
				v1630 = v1653;
				v1631 = v1652;
				v1632 = v1651;
				v1633 = v1650;
				v1634 = v1649;
				v1635 = v1648;
			}
			let v2025 = (v1635 - v12);
			let v2026 = (v1634 - v13);
			let v2027 = (v1633 - v14);
			var v2028 = v1630;
			var v2029 = v1631;
			var v2030 = v1632;
			var v2031 = v1633;
			var v2032 = v1634;
			var v2033 = v1635;
			if (sqrt((((v2025 * v2025) + (v2026 * v2026)) + (v2027 * v2027))) > (v133 - (v35 * 0.25f))) {
				let v2034 = (select(0.25f, 0.1f, v21) * v35);
				let v2035 = (v2034 * v2034);
				let v2036 = (v2034 * 2f);
				let v2037 = (v2034 * 0.99f);
				let v2038 = (signature_[13u].z != 0u);
				let v2039 = bitcast<f32>(signature_[10u].z);
				let v2040 = bitcast<f32>(signature_[10u].w);
				let v2041 = bitcast<f32>(signature_[11u].x);
				let v2042 = bitcast<f32>(signature_[11u].y);
				let v2043 = bitcast<f32>(signature_[11u].z);
				let v2044 = bitcast<f32>(signature_[11u].w);
				let v2045 = signature_[12u].x;
				let v2046 = signature_[13u].x;
				let v2047 = (!((signature_[9u].x == 0u) & (signature_[9u].z == 0u)));
				let v2048 = signature_[10u].x;
				let v2049 = v2048 + ((v17.w >> 24u) & 15u) * 6u;
				let v2050 = (v23 > 0f);
				let v2051 = signature_[15u].x;
				let v2052 = signature_[14u].x;
				var v2053 = 0u;
				var v2054 = v1630;
				var v2055 = v1631;
				var v2056 = v1632;
				var v2057 = v1633;
				var v2058 = v1634;
				var v2059 = v1635;
				var v2060 = 4294967295u;
				var v2061 = u32();
				var v2062 = f32();
				var v2063 = f32();
				var v2064 = f32();
				var v2065 = f32();
				var v2066 = f32();
				var v2067 = f32();
				var v2068 = u32();
				loop {
					let v2069 = v2053;
					let v2070 = v2054;
					let v2071 = v2055;
					let v2072 = v2056;
					let v2073 = v2057;
					let v2074 = v2058;
					let v2075 = v2059;
					let v2076 = v2060;
					let v2077 = min(v12, v2075);
					let v2078 = min(v13, v2074);
					let v2079 = min(v14, v2073);
					let v2080 = max(v12, v2075);
					let v2081 = max(v13, v2074);
					let v2082 = max(v14, v2073);
					var v2083 = 4294967295u;
					var v2084 = 0f;
					var v2085 = 0f;
					var v2086 = 0f;
					var v2087 = v2075;
					var v2088 = v2074;
					var v2089 = v2073;
					var v2090 = 3145725u;
					if v2038 {
						let v2091 = max(max((v2039 - v2080), ((v2077 - v2042) + 0f)), 0f);
						let v2092 = max(max((v2040 - v2081), ((v2078 - v2043) + 0f)), 0f);
						let v2093 = max(max((v2041 - v2082), ((v2079 - v2044) + 0f)), 0f);
						var v2094 = 3145725u;
						var v2095 = v2073;
						var v2096 = v2074;
						var v2097 = v2075;
						var v2098 = 0f;
						var v2099 = 0f;
						var v2100 = 0f;
						var v2101 = 4294967295u;
						if (!(((v2093 * v2093) + ((v2092 * v2092) + (v2091 * v2091))) >= v2035)) {
							let v2102 = collider_bvh_[v2045];
							let v2103 = collider_bvh_[v2045 + 1u];
							let v2104 = max(max((bitcast<f32>(v2102.x) - v2080), ((v2077 - bitcast<f32>(v2103.x)) + 0f)), 0f);
							let v2105 = max(max((bitcast<f32>(v2102.y) - v2081), ((v2078 - bitcast<f32>(v2103.y)) + 0f)), 0f);
							let v2106 = max(max((bitcast<f32>(v2102.z) - v2082), ((v2079 - bitcast<f32>(v2103.z)) + 0f)), 0f);
							let v2107 = (v2076 != 4294967295u);
							let v2108 = v2046 + v2076 * 27u;
							let v2109 = (v2069 != 3u);
							var v2110 = 4294967295u;
							var v2111 = 1f;
							var v2112 = 0f;
							var v2113 = 0f;
							var v2114 = 0f;
							var v2115 = v2075;
							var v2116 = v2074;
							var v2117 = v2073;
							var v2118 = 0u;
							var v2119 = (((v2104 * v2104) + (v2105 * v2105)) + (v2106 * v2106));
							var v2120 = (v2103.w | (v2102.w << 3u));
							var v2121 = 0u;
							var v2122 = u32();
							var v2123 = f32();
							var v2124 = f32();
							var v2125 = f32();
							var v2126 = f32();
							var v2127 = f32();
							var v2128 = f32();
							var v2129 = u32();
							loop {
								let v2130 = v2110;
								let v2131 = v2111;
								let v2132 = v2112;
								let v2133 = v2113;
								let v2134 = v2114;
								let v2135 = v2115;
								let v2136 = v2116;
								let v2137 = v2117;
								let v2138 = v2118;
								let v2139 = v2119;
								let v2140 = v2120;
								let v2141 = v2121;
								let v2142 = (v2139 < v2035);
								let v2143 = (v2140 & 7u);
								var v2144 = v2140;
								var v2145 = v2141;
								var v2146 = v2142;
								var v2147 = v2143;
								if (v2142 & (v2143 == 0u)) {
									var v2148 = v2141;
									var v2149 = v2140;
									var v2150 = u32();
									var v2151 = bool();
									var v2152 = u32();
									var v2153 = u32();
									loop {
										let v2154 = v2148;
										let v2155 = v2149;
										let v2156 = v2045 + (v2155 >> 3u) * 2u;
										let v2157 = collider_bvh_[v2156];
										let v2158 = collider_bvh_[v2156 + 1u];
										let v2159 = (v2158.w | (v2157.w << 3u));
										let v2160 = max(max((bitcast<f32>(v2157.x) - v2080), ((v2077 - bitcast<f32>(v2158.x)) + 0f)), 0f);
										let v2161 = max(max((bitcast<f32>(v2157.y) - v2081), ((v2078 - bitcast<f32>(v2158.y)) + 0f)), 0f);
										let v2162 = max(max((bitcast<f32>(v2157.z) - v2082), ((v2079 - bitcast<f32>(v2158.z)) + 0f)), 0f);
										let v2163 = (((v2160 * v2160) + (v2161 * v2161)) + (v2162 * v2162));
										let v2164 = collider_bvh_[v2156 + 2u];
										let v2165 = collider_bvh_[v2156 + 3u];
										let v2166 = (v2165.w | (v2164.w << 3u));
										let v2167 = max(max((bitcast<f32>(v2164.x) - v2080), ((v2077 - bitcast<f32>(v2165.x)) + 0f)), 0f);
										let v2168 = max(max((bitcast<f32>(v2164.y) - v2081), ((v2078 - bitcast<f32>(v2165.y)) + 0f)), 0f);
										let v2169 = max(max((bitcast<f32>(v2164.z) - v2082), ((v2079 - bitcast<f32>(v2165.z)) + 0f)), 0f);
										let v2170 = (((v2167 * v2167) + (v2168 * v2168)) + (v2169 * v2169));
										let v2171 = (v2163 <= v2170);
										let v2172 = select(v2163, v2170, v2171);
										let v2173 = select(v2166, v2159, v2171);
										let v2174 = select(v2170, v2163, v2171);
										var v2175 = v2154;
										if (v2172 < v2035) {
											stack[v2154 * 2u + 64u] = select(v2159, v2166, v2171);
											stack[v2154 * 2u + 65u] = bitcast<u32>(v2172);
											v2175 = (v2154 + 1u);
										}
										let v2176 = (v2174 < v2035);
										let v2177 = (v2173 & 7u);
										if (!(v2176 & (v2177 == 0u))) {
											v2150 = v2175;
											v2151 = v2176;
											v2152 = v2177;
											v2153 = v2173;
											break;
										}
										else {
											v2148 = v2175;
											v2149 = v2173;
											continue;
										}
									}
									v2144 = v2153;
									v2145 = v2150;
									v2146 = v2151;
									v2147 = v2152;
								}
								var v2178 = v2138;
								var v2179 = v2137;
								var v2180 = v2136;
								var v2181 = v2135;
								var v2182 = v2134;
								var v2183 = v2133;
								var v2184 = v2132;
								var v2185 = v2131;
								var v2186 = v2130;
								if (v2146 & (v2147 != 0u)) {
									let v2187 = (v2144 >> 3u);
									var v2188 = 0u;
									var v2189 = v2138;
									var v2190 = v2137;
									var v2191 = v2136;
									var v2192 = v2135;
									var v2193 = v2134;
									var v2194 = v2133;
									var v2195 = v2132;
									var v2196 = v2131;
									var v2197 = v2130;
									var v2198 = u32();
									var v2199 = f32();
									var v2200 = f32();
									var v2201 = f32();
									var v2202 = f32();
									var v2203 = f32();
									var v2204 = f32();
									var v2205 = f32();
									var v2206 = u32();
									loop {
										let v2207 = v2188;
										let v2208 = v2189;
										let v2209 = v2190;
										let v2210 = v2191;
										let v2211 = v2192;
										let v2212 = v2193;
										let v2213 = v2194;
										let v2214 = v2195;
										let v2215 = v2196;
										let v2216 = v2197;
										let v2217 = (v2207 + v2187);
										var v2218 = true;
										if v2107 {
											var v2219 = false;
											if (v2217 != v2076) {
												let v2220 = v2046 + v2217 * 27u;
												let v2221 = colliders_[v2220 + 22u];
												let v2222 = bitcast<f32>(v2221.z);
												let v2223 = bitcast<f32>(v2221.w);
												let v2224 = colliders_[v2220 + 23u];
												let v2225 = bitcast<f32>(v2224.x);
												let v2226 = bitcast<f32>(v2224.y);
												let v2227 = bitcast<f32>(v2224.z);
												let v2228 = bitcast<f32>(v2224.w);
												let v2229 = colliders_[v2220 + 2u];
												let v2230 = colliders_[v2220 + 24u];
												let v2231 = ((v2230.w == 4294967295u) & ((bitcast<f32>(v2229.z) + ((((v2222 * v2222) + (v2223 * v2223)) + (v2225 * v2225)) + (((v2226 * v2226) + (v2227 * v2227)) + (v2228 * v2228)))) == 0f));
												var v2232 = 3e+38f;
												if (!v2231) {
													let v2233 = colliders_[v2220 + 26u];
													let v2234 = bitcast<f32>(v2233.y);
													let v2235 = bitcast<f32>(v2233.z);
													let v2236 = bitcast<f32>(v2233.w);
													let v2237 = (((v2234 * v2234) + (v2235 * v2235)) + (v2236 * v2236));
													v2232 = select(1.5e+38f, sqrt(v2237), (v2237 > 0f));
												}
												let v2238 = colliders_[v2108 + 22u];
												let v2239 = bitcast<f32>(v2238.z);
												let v2240 = bitcast<f32>(v2238.w);
												let v2241 = colliders_[v2108 + 23u];
												let v2242 = bitcast<f32>(v2241.x);
												let v2243 = bitcast<f32>(v2241.y);
												let v2244 = bitcast<f32>(v2241.z);
												let v2245 = bitcast<f32>(v2241.w);
												let v2246 = colliders_[v2108 + 2u];
												let v2247 = colliders_[v2108 + 24u];
												let v2248 = ((v2247.w == 4294967295u) & ((bitcast<f32>(v2246.z) + ((((v2239 * v2239) + (v2240 * v2240)) + (v2242 * v2242)) + (((v2243 * v2243) + (v2244 * v2244)) + (v2245 * v2245)))) == 0f));
												var v2249 = 3e+38f;
												if (!v2248) {
													let v2250 = colliders_[v2108 + 26u];
													let v2251 = bitcast<f32>(v2250.y);
													let v2252 = bitcast<f32>(v2250.z);
													let v2253 = bitcast<f32>(v2250.w);
													let v2254 = (((v2251 * v2251) + (v2252 * v2252)) + (v2253 * v2253));
													v2249 = select(1.5e+38f, sqrt(v2254), (v2254 > 0f));
												}
												v2219 = (!(v2232 < v2249));
											}
											v2218 = v2219;
										}
										var v2255 = v2216;
										var v2256 = v2215;
										var v2257 = v2214;
										var v2258 = v2213;
										var v2259 = v2212;
										var v2260 = v2211;
										var v2261 = v2210;
										var v2262 = v2209;
										var v2263 = v2208;
										if v2218 {
											let v2264 = v2046 + v2217 * 27u;
											var v2265 = bool();
											var v2266 = bool();
											var v2267 = false;
											var v2268 = false;
											var v2269 = false;
											var v2270 = true;
											if v2047 {
												let v2271 = colliders_[v2264 + 25u];
												var v2272 = false;
												var v2273 = false;
												var v2274 = true;
												if (!(bitcast<f32>(v2271.y) > 0f)) {
													v2272 = true;
													v2273 = v21;
													v2274 = false;
												}
												var v2275 = bool();
												var v2276 = bool();
												var v2277 = false;
												if v2274 {
													let v2278 = select((materials_[v2049 + 4u].w == 2u), true, (materials_[v2049 + 4u].x != 0u));
													v2275 = v2278;
													v2276 = v2278;
													v2277 = true;
												}
												v2265 = v2275;
												v2266 = v2276;
												v2267 = v2272;
												v2268 = v2273;
												v2269 = v2277;
												v2270 = false;
											}
											var v2279 = v2265;
											var v2280 = v2266;
											var v2281 = v2269;
											if v2270 {
												let v2282 = colliders_[v2264 + 25u];
												let v2283 = (v2282.x != 0u);
												v2279 = v2283;
												v2280 = v2283;
												v2281 = true;
											}
											var v2284 = v2279;
											var v2285 = false;
											var v2286 = v2268;
											if v2281 {
												v2284 = v2280;
												v2285 = true;
												v2286 = (v21 & v2280);
											}
											var v2287 = v2284;
											var v2288 = v2267;
											var v2289 = v2285;
											if v2286 {
												let v2290 = colliders_[v2264 + 18u];
												let v2291 = colliders_[v2264 + 19u];
												let v2292 = (v12 - bitcast<f32>(v2290.w));
												let v2293 = (v13 - bitcast<f32>(v2291.x));
												let v2294 = (v14 - bitcast<f32>(v2291.y));
												let v2295 = colliders_[v2264 + 16u];
												let v2296 = colliders_[v2264 + 17u];
												let v2297 = (((v2292 * bitcast<f32>(v2295.z)) + (v2293 * bitcast<f32>(v2295.w))) + (v2294 * bitcast<f32>(v2296.x)));
												let v2298 = (((v2292 * bitcast<f32>(v2296.y)) + (v2293 * bitcast<f32>(v2296.z))) + (v2294 * bitcast<f32>(v2296.w)));
												let v2299 = (((v2292 * bitcast<f32>(v2290.x)) + (v2293 * bitcast<f32>(v2290.y))) + (v2294 * bitcast<f32>(v2290.z)));
												let v2300 = colliders_[v2264 + 21u];
												let v2301 = bitcast<f32>(v2300.w);
												let v2302 = colliders_[v2264 + 22u];
												let v2303 = bitcast<f32>(v2302.x);
												let v2304 = bitcast<f32>(v2302.y);
												let v2305 = bitcast<f32>(v2291.z);
												let v2306 = bitcast<f32>(v2291.w);
												let v2307 = colliders_[v2264 + 20u];
												let v2308 = bitcast<f32>(v2307.x);
												let v2309 = bitcast<f32>(v2307.y);
												let v2310 = bitcast<f32>(v2307.z);
												let v2311 = bitcast<f32>(v2307.w);
												let v2312 = bitcast<f32>(v2300.x);
												let v2313 = bitcast<f32>(v2300.y);
												let v2314 = bitcast<f32>(v2300.z);
												let v2315 = (v2301 + (((v2297 * v2305) + (v2298 * v2309)) + (v2299 * v2312)));
												let v2316 = (v2303 + (((v2297 * v2306) + (v2298 * v2310)) + (v2299 * v2313)));
												let v2317 = (v2304 + (((v2297 * v2308) + (v2298 * v2311)) + (v2299 * v2314)));
												let v2318 = colliders_[v2264 + 4u];
												var v2319 = bool();
												var v2320 = true;
												if (v2318.x != 5u) {
													let v2321 = (v2315 - v2301);
													let v2322 = (v2316 - v2303);
													let v2323 = (v2317 - v2304);
													let v2324 = (((v2305 * v2321) + (v2306 * v2322)) + (v2308 * v2323));
													let v2325 = (((v2309 * v2321) + (v2310 * v2322)) + (v2311 * v2323));
													let v2326 = (((v2312 * v2321) + (v2313 * v2322)) + (v2314 * v2323));
													let v2327 = colliders_[v2264 + 4u];
													let v2328 = bitcast<f32>(v2327.y);
													let v2329 = bitcast<f32>(v2327.z);
													let v2330 = bitcast<f32>(v2327.w);
													var v2331 = f32();
													var v2332 = false;
													var v2333 = true;
													if (i32(v2318.x) >= i32(2u)) {
														var v2334 = f32();
														var v2335 = false;
														var v2336 = true;
														if (i32(v2318.x) >= i32(3u)) {
															var v2337 = f32();
															var v2338 = true;
															if (v2318.x == 3u) {
																let v2339 = (v2325 - min(max(v2325, (v2328 - v2329)), (v2329 - v2328)));
																v2337 = (sqrt(((v2326 * v2326) + ((v2324 * v2324) + (v2339 * v2339)))) - v2328);
																v2338 = false;
															}
															v2334 = v2337;
															v2335 = v2338;
															v2336 = false;
														}
														var v2340 = v2334;
														if v2336 {
															let v2341 = (abs(sqrt(((v2324 * v2324) + (v2326 * v2326)))) - v2328);
															let v2342 = (abs(v2325) - v2329);
															let v2343 = max(v2341, 0f);
															let v2344 = max(v2342, 0f);
															let v2345 = sqrt(((v2343 * v2343) + (v2344 * v2344)));
															var v2346 = v2345;
															if (!(v2345 > 1e-12f)) {
																v2346 = select(v2342, select((-1e+30f), v2341, (v2341 >= (-1e+30f))), ((!(v2342 >= v2341)) | (!(v2342 >= (-1e+30f)))));
															}
															v2340 = v2346;
														}
														v2331 = v2340;
														v2332 = v2335;
														v2333 = false;
													}
													var v2347 = v2331;
													var v2348 = false;
													var v2349 = v2332;
													if v2333 {
														var v2350 = f32();
														var v2351 = true;
														if (i32(v2318.x) >= i32(1u)) {
															let v2352 = (abs(v2324) - v2328);
															let v2353 = (abs(v2325) - v2329);
															let v2354 = (abs(v2326) - v2330);
															let v2355 = max(v2352, 0f);
															let v2356 = max(v2353, 0f);
															let v2357 = max(v2354, 0f);
															let v2358 = sqrt((((v2355 * v2355) + (v2356 * v2356)) + (v2357 * v2357)));
															var v2359 = v2358;
															if (!(v2358 > 1e-12f)) {
																v2359 = select(v2353, select(v2354, v2352, (v2352 >= v2354)), select((!(v2353 >= v2354)), true, (!(v2353 >= v2352))));
															}
															v2350 = v2359;
															v2351 = false;
														}
														var v2360 = false;
														var v2361 = v2332;
														if v2351 {
															v2360 = true;
															v2361 = (v2318.x != 0u);
														}
														v2347 = v2350;
														v2348 = v2360;
														v2349 = v2361;
													}
													var v2362 = v2347;
													var v2363 = v2348;
													if v2349 {
														v2362 = (((v2324 * v2328) + (v2325 * v2329)) + (v2326 * v2330));
														v2363 = false;
													}
													var v2364 = v2362;
													if v2363 {
														v2364 = (sqrt(((v2326 * v2326) + ((v2324 * v2324) + (v2325 * v2325)))) - v2328);
													}
													v2319 = (v2364 <= 0f);
													v2320 = false;
												}
												var v2365 = v2319;
												if v2320 {
													let v2366 = colliders_[v2264 + 10u];
													let v2367 = (v2366.y == 0u);
													var v2368 = (!v2367);
													if v2367 {
														let v2369 = colliders_[v2264 + 15u];
														v2368 = (v2369.w == 1u);
													}
													var v2370 = false;
													if v2368 {
														var v2371 = v2217;
														var v2372 = 0f;
														var v2373 = f32();
														loop {
															let v2374 = v2371;
															let v2375 = v2372;
															let v2376 = v2046 + v2374 * 27u;
															let v2377 = colliders_[v2376 + 21u];
															let v2378 = colliders_[v2376 + 22u];
															let v2379 = (v2315 - bitcast<f32>(v2377.w));
															let v2380 = (v2316 - bitcast<f32>(v2378.x));
															let v2381 = (v2317 - bitcast<f32>(v2378.y));
															let v2382 = colliders_[v2376 + 19u];
															let v2383 = bitcast<f32>(v2382.z);
															let v2384 = bitcast<f32>(v2382.w);
															let v2385 = colliders_[v2376 + 20u];
															let v2386 = bitcast<f32>(v2385.x);
															let v2387 = (((v2379 * v2383) + (v2380 * v2384)) + (v2381 * v2386));
															let v2388 = bitcast<f32>(v2385.y);
															let v2389 = bitcast<f32>(v2385.z);
															let v2390 = bitcast<f32>(v2385.w);
															let v2391 = (((v2379 * v2388) + (v2380 * v2389)) + (v2381 * v2390));
															let v2392 = bitcast<f32>(v2377.x);
															let v2393 = bitcast<f32>(v2377.y);
															let v2394 = bitcast<f32>(v2377.z);
															let v2395 = (((v2379 * v2392) + (v2380 * v2393)) + (v2381 * v2394));
															let v2396 = colliders_[v2376 + 7u];
															let v2397 = bitcast<f32>(v2396.y);
															let v2398 = bitcast<f32>(v2396.z);
															let v2399 = bitcast<f32>(v2396.w);
															let v2400 = colliders_[v2376 + 8u];
															let v2401 = bitcast<f32>(v2400.x);
															let v2402 = bitcast<f32>(v2400.y);
															let v2403 = bitcast<f32>(v2400.z);
															let v2404 = bitcast<f32>(v2400.w);
															let v2405 = colliders_[v2376 + 9u];
															let v2406 = bitcast<f32>(v2405.x);
															let v2407 = bitcast<f32>(v2405.y);
															let v2408 = (((v2387 * v2397) + (v2391 * v2401)) + (v2395 * v2404));
															let v2409 = (((v2387 * v2398) + (v2391 * v2402)) + (v2395 * v2406));
															let v2410 = (((v2387 * v2399) + (v2391 * v2403)) + (v2395 * v2407));
															let v2411 = (((v2383 * 0.1373f) + v2384) + (v2386 * 0.2718f));
															let v2412 = (((v2388 * 0.1373f) + v2389) + (v2390 * 0.2718f));
															let v2413 = (((v2392 * 0.1373f) + v2393) + (v2394 * 0.2718f));
															let v2414 = (((v2411 * v2397) + (v2412 * v2401)) + (v2413 * v2404));
															let v2415 = (((v2411 * v2398) + (v2412 * v2402)) + (v2413 * v2406));
															let v2416 = (((v2411 * v2399) + (v2412 * v2403)) + (v2413 * v2407));
															let v2417 = colliders_[v2376 + 2u];
															let v2418 = select(0f, (v23 + bitcast<f32>(v2417.w)), (bitcast<f32>(v2417.z) > 0f));
															let v2419 = (select(1f, (-1f), (v2414 < 0f)) / max(abs(v2414), 1e-12f));
															let v2420 = (select(1f, (-1f), (v2415 < 0f)) / max(abs(v2415), 1e-12f));
															let v2421 = (select(1f, (-1f), (v2416 < 0f)) / max(abs(v2416), 1e-12f));
															let v2422 = inverseSqrt(((((v2414 * v2414) + (v2415 * v2415)) + (v2416 * v2416)) + 1e-30f));
															let v2423 = (v2414 * v2422);
															let v2424 = (v2415 * v2422);
															let v2425 = (v2416 * v2422);
															let v2426 = (abs(v2425) < 0.7f);
															let v2427 = select(1f, 0f, v2426);
															let v2428 = select(0f, 1f, v2426);
															let v2429 = ((v2424 * v2428) - (v2425 * 0f));
															let v2430 = ((v2425 * v2427) - (v2423 * v2428));
															let v2431 = ((v2423 * 0f) - (v2424 * v2427));
															let v2432 = inverseSqrt((((v2431 * v2431) + ((v2429 * v2429) + (v2430 * v2430))) + 1e-30f));
															let v2433 = (v2432 * v2429);
															let v2434 = (v2432 * v2430);
															let v2435 = (v2432 * v2431);
															let v2436 = ((v2425 * v2434) - (v2424 * v2435));
															let v2437 = ((v2423 * v2435) - (v2425 * v2433));
															let v2438 = ((v2424 * v2433) - (v2423 * v2434));
															let v2439 = colliders_[v2376 + 3u];
															let v2440 = colliders_[v2376];
															let v2441 = v2440.x + (v2439.x * u32(min(max((v2418 * bitcast<f32>(v2439.y)), 0f), 7f))) * 2u;
															let v2442 = pool_[v2441];
															let v2443 = pool_[v2441 + 1u];
															let v2444 = (v2419 * (bitcast<f32>(v2442.x) - v2408));
															let v2445 = (v2420 * (bitcast<f32>(v2442.y) - v2409));
															let v2446 = (v2421 * (bitcast<f32>(v2442.z) - v2410));
															let v2447 = (v2419 * (bitcast<f32>(v2443.x) - v2408));
															let v2448 = (v2420 * (bitcast<f32>(v2443.y) - v2409));
															let v2449 = (v2421 * (bitcast<f32>(v2443.z) - v2410));
															let v2450 = max(max(min(v2444, v2447), min(v2445, v2448)), max(min(v2446, v2449), 0f));
															let v2451 = (!(v2418 == 0f));
															var v2452 = 0u;
															var v2453 = select(3e+38f, v2450, (v2450 <= (min(min(max(v2444, v2447), max(v2445, v2448)), max(v2446, v2449)) * 1.0001f)));
															var v2454 = (v2443.w | (v2442.w << 3u));
															var v2455 = 0u;
															var v2456 = u32();
															loop {
																let v2457 = v2452;
																let v2458 = v2453;
																let v2459 = v2454;
																let v2460 = v2455;
																let v2461 = (v2458 < 3e+38f);
																let v2462 = (v2459 & 7u);
																var v2463 = v2459;
																var v2464 = v2460;
																var v2465 = v2461;
																var v2466 = v2462;
																if (v2461 & (v2462 == 0u)) {
																	var v2467 = v2460;
																	var v2468 = v2459;
																	var v2469 = u32();
																	var v2470 = bool();
																	var v2471 = u32();
																	var v2472 = u32();
																	loop {
																		let v2473 = v2467;
																		let v2474 = v2468;
																		let v2475 = v2441 + (v2474 >> 3u) * 2u;
																		let v2476 = pool_[v2475];
																		let v2477 = pool_[v2475 + 1u];
																		let v2478 = (v2477.w | (v2476.w << 3u));
																		let v2479 = (v2419 * (bitcast<f32>(v2476.x) - v2408));
																		let v2480 = (v2420 * (bitcast<f32>(v2476.y) - v2409));
																		let v2481 = (v2421 * (bitcast<f32>(v2476.z) - v2410));
																		let v2482 = (v2419 * (bitcast<f32>(v2477.x) - v2408));
																		let v2483 = (v2420 * (bitcast<f32>(v2477.y) - v2409));
																		let v2484 = (v2421 * (bitcast<f32>(v2477.z) - v2410));
																		let v2485 = max(max(min(v2479, v2482), min(v2480, v2483)), max(min(v2481, v2484), 0f));
																		let v2486 = select(3e+38f, v2485, (v2485 <= (min(min(max(v2479, v2482), max(v2480, v2483)), max(v2481, v2484)) * 1.0001f)));
																		let v2487 = pool_[v2475 + 2u];
																		let v2488 = pool_[v2475 + 3u];
																		let v2489 = (v2488.w | (v2487.w << 3u));
																		let v2490 = (v2419 * (bitcast<f32>(v2487.x) - v2408));
																		let v2491 = (v2420 * (bitcast<f32>(v2487.y) - v2409));
																		let v2492 = (v2421 * (bitcast<f32>(v2487.z) - v2410));
																		let v2493 = (v2419 * (bitcast<f32>(v2488.x) - v2408));
																		let v2494 = (v2420 * (bitcast<f32>(v2488.y) - v2409));
																		let v2495 = (v2421 * (bitcast<f32>(v2488.z) - v2410));
																		let v2496 = max(max(min(v2490, v2493), min(v2491, v2494)), max(min(v2492, v2495), 0f));
																		let v2497 = select(3e+38f, v2496, (v2496 <= (min(min(max(v2490, v2493), max(v2491, v2494)), max(v2492, v2495)) * 1.0001f)));
																		let v2498 = (v2486 <= v2497);
																		let v2499 = select(v2486, v2497, v2498);
																		let v2500 = select(v2489, v2478, v2498);
																		let v2501 = select(v2497, v2486, v2498);
																		var v2502 = v2473;
																		if (v2499 < 3e+38f) {
																			stack[v2473 * 2u] = select(v2478, v2489, v2498);
																			stack[v2473 * 2u + 1u] = bitcast<u32>(v2499);
																			v2502 = (v2473 + 1u);
																		}
																		let v2503 = (v2501 < 3e+38f);
																		let v2504 = (v2500 & 7u);
																		if (!(v2503 & (v2504 == 0u))) {
																			v2469 = v2502;
																			v2470 = v2503;
																			v2471 = v2504;
																			v2472 = v2500;
																			break;
																		}
																		else {
																			v2467 = v2502;
																			v2468 = v2500;
																			continue;
																		}
																	}
																	v2463 = v2472;
																	v2464 = v2469;
																	v2465 = v2470;
																	v2466 = v2471;
																}
																var v2505 = v2457;
																if (v2465 & (v2466 != 0u)) {
																	let v2506 = (v2463 >> 3u);
																	let v2507 = colliders_[v2376];
																	var v2508 = 0u;
																	var v2509 = v2457;
																	var v2510 = u32();
																	loop {
																		let v2511 = v2508;
																		let v2512 = v2509;
																		let v2513 = ((v2511 + v2506) * 3u);
																		let v2514 = v2507.z + v2513;
																		let v2515 = pool_[v2514];
																		let v2516 = bitcast<f32>(v2515.x);
																		let v2517 = bitcast<f32>(v2515.y);
																		let v2518 = bitcast<f32>(v2515.z);
																		let v2519 = pool_[v2514 + 1u];
																		let v2520 = bitcast<f32>(v2519.x);
																		let v2521 = bitcast<f32>(v2519.y);
																		let v2522 = bitcast<f32>(v2519.z);
																		let v2523 = pool_[v2514 + 2u];
																		let v2524 = bitcast<f32>(v2523.x);
																		let v2525 = bitcast<f32>(v2523.y);
																		let v2526 = bitcast<f32>(v2523.z);
																		var v2527 = v2516;
																		var v2528 = v2517;
																		var v2529 = v2518;
																		var v2530 = v2520;
																		var v2531 = v2521;
																		var v2532 = v2522;
																		var v2533 = v2524;
																		var v2534 = v2525;
																		var v2535 = v2526;
																		if v2451 {
																			let v2536 = colliders_[v2376 + 2u];
																			let v2537 = v2536.x + v2513;
																			let v2538 = pool_[v2537];
																			let v2539 = pool_[v2537 + 1u];
																			let v2540 = pool_[v2537 + 2u];
																			v2527 = (v2516 - (v2418 * bitcast<f32>(v2538.x)));
																			v2528 = (v2517 - (v2418 * bitcast<f32>(v2538.y)));
																			v2529 = (v2518 - (v2418 * bitcast<f32>(v2538.z)));
																			v2530 = (v2520 - (v2418 * bitcast<f32>(v2539.x)));
																			v2531 = (v2521 - (v2418 * bitcast<f32>(v2539.y)));
																			v2532 = (v2522 - (v2418 * bitcast<f32>(v2539.z)));
																			v2533 = (v2524 - (v2418 * bitcast<f32>(v2540.x)));
																			v2534 = (v2525 - (v2418 * bitcast<f32>(v2540.y)));
																			v2535 = (v2526 - (v2418 * bitcast<f32>(v2540.z)));
																		}
																		let v2541 = (v2527 - v2408);
																		let v2542 = (v2528 - v2409);
																		let v2543 = (v2529 - v2410);
																		let v2544 = (((v2433 * v2541) + (v2434 * v2542)) + (v2435 * v2543));
																		let v2545 = (((v2423 * v2541) + (v2424 * v2542)) + (v2425 * v2543));
																		let v2546 = (((v2436 * v2541) + (v2437 * v2542)) + (v2438 * v2543));
																		let v2547 = (v2530 - v2408);
																		let v2548 = (v2531 - v2409);
																		let v2549 = (v2532 - v2410);
																		let v2550 = (((v2433 * v2547) + (v2434 * v2548)) + (v2435 * v2549));
																		let v2551 = (((v2423 * v2547) + (v2424 * v2548)) + (v2425 * v2549));
																		let v2552 = (((v2436 * v2547) + (v2437 * v2548)) + (v2438 * v2549));
																		let v2553 = (v2533 - v2408);
																		let v2554 = (v2534 - v2409);
																		let v2555 = (v2535 - v2410);
																		let v2556 = (((v2433 * v2553) + (v2434 * v2554)) + (v2435 * v2555));
																		let v2557 = (((v2423 * v2553) + (v2424 * v2554)) + (v2425 * v2555));
																		let v2558 = (((v2436 * v2553) + (v2437 * v2554)) + (v2438 * v2555));
																		var v2559 = true;
																		if (!(v2544 > v2550)) {
																			v2559 = ((v2544 == v2550) & (v2546 > v2552));
																		}
																		let v2560 = (v2559 != ((select(v2546, v2552, v2559) * select(v2550, v2544, v2559)) > (select(v2544, v2550, v2559) * select(v2552, v2546, v2559))));
																		var v2561 = true;
																		if (!(v2550 > v2556)) {
																			v2561 = ((v2550 == v2556) & (v2552 > v2558));
																		}
																		var v2562 = v2512;
																		if (!(v2560 != (v2561 != ((select(v2552, v2558, v2561) * select(v2556, v2550, v2561)) > (select(v2550, v2556, v2561) * select(v2558, v2552, v2561)))))) {
																			var v2563 = true;
																			if (!(v2556 > v2544)) {
																				v2563 = ((v2556 == v2544) & (v2558 > v2546));
																			}
																			var v2564 = v2512;
																			if (!(v2560 != (v2563 != ((select(v2558, v2546, v2563) * select(v2544, v2556, v2563)) > (select(v2556, v2544, v2563) * select(v2546, v2558, v2563)))))) {
																				let v2565 = (v2550 - v2544);
																				let v2566 = (v2551 - v2545);
																				let v2567 = (v2552 - v2546);
																				let v2568 = (v2556 - v2544);
																				let v2569 = (v2557 - v2545);
																				let v2570 = (v2558 - v2546);
																				let v2571 = ((!(((v2546 * ((v2565 * v2569) - (v2566 * v2568))) + ((v2544 * ((v2566 * v2570) - (v2567 * v2569))) + (v2545 * ((v2567 * v2568) - (v2565 * v2570))))) > 0f)) != v2560);
																				v2564 = (select(0u, select(4294967295u, 1u, v2560), v2571) + v2512);
																			}
																			v2562 = v2564;
																		}
																		let v2572 = (v2511 + 1u);
																		if (v2572 == v2466) {
																			v2510 = v2562;
																			break;
																		}
																		else {
																			v2508 = v2572;
																			v2509 = v2562;
																			continue;
																		}
																	}
																	v2505 = v2510;
																}
																var v2573 = u32();
																var v2574 = u32();
																var v2575 = f32();
																var v2576 = true;
																if (v2464 != 0u) {
																	let v2577 = (v2464 + 4294967295u);
																	let v2578 = stack[v2577 * 2u];
																	let v2579 = stack[v2577 * 2u + 1u];
																	v2573 = v2577;
																	v2574 = v2578;
																	v2575 = bitcast<f32>(v2579);
																	v2576 = false;
																}
																if v2576 {
																	v2456 = v2505;
																	break;
																}
																else {
																	v2452 = v2505;
																	v2453 = v2575;
																	v2454 = v2574;
																	v2455 = v2573;
																	continue;
																}
															}
															let v2580 = (v2375 + f32(i32(v2456)));
															let v2581 = colliders_[v2376 + 16u];
															if (v2581.x == v2217) {
																v2373 = v2580;
																break;
															}
															else {
																v2371 = v2581.x;
																v2372 = v2580;
																continue;
															}
														}
														v2370 = (v2373 > 0.5f);
													}
													v2365 = v2370;
												}
												v2287 = (!v2365);
												v2288 = false;
												v2289 = true;
											}
											var v2582 = v2288;
											if v2289 {
												v2582 = v2287;
											}
											var v2583 = v2208;
											var v2584 = v2209;
											var v2585 = v2210;
											var v2586 = v2211;
											var v2587 = v2212;
											var v2588 = v2213;
											var v2589 = v2214;
											var v2590 = v2215;
											var v2591 = v2216;
											if v2582 {
												var v2592 = f32();
												var v2593 = false;
												var v2594 = true;
												if v2109 {
													let v2595 = colliders_[v2264 + 2u];
													v2592 = bitcast<f32>(v2595.z);
													v2593 = true;
													v2594 = false;
												}
												var v2596 = v2592;
												var v2597 = v2593;
												if v2594 {
													let v2598 = colliders_[v2264 + 22u];
													let v2599 = bitcast<f32>(v2598.z);
													let v2600 = bitcast<f32>(v2598.w);
													let v2601 = colliders_[v2264 + 23u];
													let v2602 = bitcast<f32>(v2601.x);
													let v2603 = bitcast<f32>(v2601.y);
													let v2604 = bitcast<f32>(v2601.z);
													let v2605 = bitcast<f32>(v2601.w);
													let v2606 = colliders_[v2264 + 2u];
													let v2607 = bitcast<f32>(v2606.z);
													let v2608 = colliders_[v2264 + 24u];
													let v2609 = ((v2608.w == 4294967295u) & ((v2607 + ((((v2599 * v2599) + (v2600 * v2600)) + (v2602 * v2602)) + (((v2603 * v2603) + (v2604 * v2604)) + (v2605 * v2605)))) == 0f));
													var v2610 = v2609;
													if (!v2609) {
														let v2611 = colliders_[v2264 + 26u];
														let v2612 = bitcast<f32>(v2611.y);
														let v2613 = bitcast<f32>(v2611.z);
														let v2614 = bitcast<f32>(v2611.w);
														let v2615 = (((v2612 * v2612) + (v2613 * v2613)) + (v2614 * v2614));
														v2610 = (!((!(v2615 > 0f)) | (sqrt(v2615) < 3e+38f)));
													}
													v2596 = v2607;
													v2597 = v2610;
												}
												var v2616 = v2208;
												var v2617 = v2209;
												var v2618 = v2210;
												var v2619 = v2211;
												var v2620 = v2212;
												var v2621 = v2213;
												var v2622 = v2214;
												var v2623 = v2215;
												var v2624 = v2216;
												if v2597 {
													let v2625 = colliders_[v2264 + 18u];
													let v2626 = colliders_[v2264 + 19u];
													let v2627 = (v12 - bitcast<f32>(v2625.w));
													let v2628 = (v13 - bitcast<f32>(v2626.x));
													let v2629 = (v14 - bitcast<f32>(v2626.y));
													let v2630 = colliders_[v2264 + 16u];
													let v2631 = colliders_[v2264 + 17u];
													let v2632 = (((v2627 * bitcast<f32>(v2630.z)) + (v2628 * bitcast<f32>(v2630.w))) + (v2629 * bitcast<f32>(v2631.x)));
													let v2633 = (((v2627 * bitcast<f32>(v2631.y)) + (v2628 * bitcast<f32>(v2631.z))) + (v2629 * bitcast<f32>(v2631.w)));
													let v2634 = (((v2627 * bitcast<f32>(v2625.x)) + (v2628 * bitcast<f32>(v2625.y))) + (v2629 * bitcast<f32>(v2625.z)));
													let v2635 = colliders_[v2264 + 21u];
													let v2636 = bitcast<f32>(v2635.w);
													let v2637 = colliders_[v2264 + 22u];
													let v2638 = bitcast<f32>(v2637.x);
													let v2639 = bitcast<f32>(v2637.y);
													let v2640 = (v2075 - v2636);
													let v2641 = (v2074 - v2638);
													let v2642 = (v2073 - v2639);
													let v2643 = bitcast<f32>(v2626.z);
													let v2644 = bitcast<f32>(v2626.w);
													let v2645 = colliders_[v2264 + 20u];
													let v2646 = bitcast<f32>(v2645.x);
													let v2647 = (((v2640 * v2643) + (v2641 * v2644)) + (v2642 * v2646));
													let v2648 = bitcast<f32>(v2645.y);
													let v2649 = bitcast<f32>(v2645.z);
													let v2650 = bitcast<f32>(v2645.w);
													let v2651 = (((v2640 * v2648) + (v2641 * v2649)) + (v2642 * v2650));
													let v2652 = bitcast<f32>(v2635.x);
													let v2653 = bitcast<f32>(v2635.y);
													let v2654 = bitcast<f32>(v2635.z);
													let v2655 = (((v2640 * v2652) + (v2641 * v2653)) + (v2642 * v2654));
													let v2656 = select(0f, (v23 * v2596), v2050);
													let v2657 = (v2647 - v2632);
													let v2658 = (v2651 - v2633);
													let v2659 = (v2655 - v2634);
													let v2660 = (v2656 + sqrt((((v2657 * v2657) + (v2658 * v2658)) + (v2659 * v2659))));
													let v2661 = colliders_[v2264 + 4u];
													let v2662 = (v2661.x != 5u);
													let v2663 = (v2596 > 0f);
													var v2664 = 0u;
													var v2665 = 0f;
													var v2666 = 0f;
													var v2667 = 0f;
													var v2668 = f32();
													var v2669 = f32();
													var v2670 = f32();
													var v2671 = f32();
													var v2672 = bool();
													var v2673 = f32();
													var v2674 = f32();
													var v2675 = f32();
													var v2676 = f32();
													var v2677 = f32();
													var v2678 = u32();
													var v2679 = f32();
													var v2680 = f32();
													var v2681 = f32();
													var v2682 = f32();
													loop {
														let v2683 = v2664;
														let v2684 = v2665;
														let v2685 = v2666;
														let v2686 = v2667;
														let v2687 = v2668;
														let v2688 = v2669;
														let v2689 = v2670;
														let v2690 = (1f - v2685);
														let v2691 = (v2660 * v2690);
														let v2692 = (v2632 + (v2657 * v2685));
														let v2693 = (v2633 + (v2658 * v2685));
														let v2694 = (v2634 + (v2659 * v2685));
														let v2695 = (v2036 + v2691);
														var v2696 = f32();
														var v2697 = f32();
														var v2698 = f32();
														var v2699 = f32();
														var v2700 = true;
														if v2662 {
															let v2701 = colliders_[v2264 + 4u];
															let v2702 = bitcast<f32>(v2701.y);
															let v2703 = bitcast<f32>(v2701.z);
															let v2704 = bitcast<f32>(v2701.w);
															var v2705 = f32();
															var v2706 = f32();
															var v2707 = f32();
															var v2708 = f32();
															var v2709 = false;
															var v2710 = true;
															if (i32(v2661.x) >= i32(2u)) {
																var v2711 = f32();
																var v2712 = f32();
																var v2713 = f32();
																var v2714 = f32();
																var v2715 = false;
																var v2716 = true;
																if (i32(v2661.x) >= i32(3u)) {
																	var v2717 = f32();
																	var v2718 = f32();
																	var v2719 = f32();
																	var v2720 = f32();
																	var v2721 = true;
																	if (v2661.x == 3u) {
																		let v2722 = (v2693 - min(max(v2693, (v2702 - v2703)), (v2703 - v2702)));
																		let v2723 = sqrt(((v2694 * v2694) + ((v2692 * v2692) + (v2722 * v2722))));
																		let v2724 = (v2723 > 1e-12f);
																		let v2725 = (1f / v2723);
																		v2717 = select(0f, (v2694 * v2725), v2724);
																		v2718 = select(1f, (v2722 * v2725), v2724);
																		v2719 = select(0f, (v2692 * v2725), v2724);
																		v2720 = (v2723 - v2702);
																		v2721 = false;
																	}
																	v2711 = v2717;
																	v2712 = v2718;
																	v2713 = v2719;
																	v2714 = v2720;
																	v2715 = v2721;
																	v2716 = false;
																}
																var v2726 = v2711;
																var v2727 = v2712;
																var v2728 = v2713;
																var v2729 = v2714;
																if v2716 {
																	let v2730 = sqrt(((v2692 * v2692) + (v2694 * v2694)));
																	var v2731 = 1f;
																	var v2732 = 0f;
																	if (v2730 > 1e-12f) {
																		v2731 = (v2692 / v2730);
																		v2732 = (v2694 / v2730);
																	}
																	let v2733 = select(1f, (-1f), (v2693 < 0f));
																	let v2734 = (abs(v2730) - v2702);
																	let v2735 = (abs(v2693) - v2703);
																	let v2736 = max(v2734, 0f);
																	let v2737 = max(v2735, 0f);
																	let v2738 = sqrt(((v2736 * v2736) + (v2737 * v2737)));
																	var v2739 = f32();
																	var v2740 = f32();
																	var v2741 = f32();
																	var v2742 = true;
																	if (!(v2738 > 1e-12f)) {
																		var v2743 = v2733;
																		var v2744 = 0f;
																		var v2745 = v2735;
																		if ((!(v2735 >= v2734)) | (!(v2735 >= (-1e+30f)))) {
																			let v2746 = (!(v2734 >= (-1e+30f)));
																			v2743 = 0f;
																			v2744 = select(1f, 0f, v2746);
																			v2745 = select(v2734, (-1e+30f), v2746);
																		}
																		v2739 = v2743;
																		v2740 = v2744;
																		v2741 = v2745;
																		v2742 = false;
																	}
																	var v2747 = v2741;
																	var v2748 = v2740;
																	var v2749 = v2739;
																	if v2742 {
																		let v2750 = (1f / v2738);
																		v2747 = v2738;
																		v2748 = (v2736 * v2750);
																		v2749 = ((v2733 * v2737) * v2750);
																	}
																	v2726 = ((v2732 * v2748) + 0f);
																	v2727 = ((v2748 * 0f) + v2749);
																	v2728 = ((v2731 * v2748) + 0f);
																	v2729 = v2747;
																}
																v2705 = v2726;
																v2706 = v2727;
																v2707 = v2728;
																v2708 = v2729;
																v2709 = v2715;
																v2710 = false;
															}
															var v2751 = v2705;
															var v2752 = v2706;
															var v2753 = v2707;
															var v2754 = v2708;
															var v2755 = false;
															var v2756 = v2709;
															if v2710 {
																var v2757 = f32();
																var v2758 = f32();
																var v2759 = f32();
																var v2760 = f32();
																var v2761 = true;
																if (i32(v2661.x) >= i32(1u)) {
																	let v2762 = select(1f, (-1f), (v2692 < 0f));
																	let v2763 = select(1f, (-1f), (v2693 < 0f));
																	let v2764 = select(1f, (-1f), (v2694 < 0f));
																	let v2765 = (abs(v2692) - v2702);
																	let v2766 = (abs(v2693) - v2703);
																	let v2767 = (abs(v2694) - v2704);
																	let v2768 = max(v2765, 0f);
																	let v2769 = max(v2766, 0f);
																	let v2770 = max(v2767, 0f);
																	let v2771 = sqrt((((v2768 * v2768) + (v2769 * v2769)) + (v2770 * v2770)));
																	var v2772 = f32();
																	var v2773 = f32();
																	var v2774 = f32();
																	var v2775 = f32();
																	var v2776 = true;
																	if (!(v2771 > 1e-12f)) {
																		var v2777 = 0f;
																		var v2778 = v2763;
																		var v2779 = 0f;
																		var v2780 = v2766;
																		if select((!(v2766 >= v2767)), true, (!(v2766 >= v2765))) {
																			let v2781 = (!(v2765 >= v2767));
																			v2777 = select(0f, v2764, v2781);
																			v2778 = 0f;
																			v2779 = select(v2762, 0f, v2781);
																			v2780 = select(v2765, v2767, v2781);
																		}
																		v2772 = v2777;
																		v2773 = v2778;
																		v2774 = v2779;
																		v2775 = v2780;
																		v2776 = false;
																	}
																	var v2782 = v2772;
																	var v2783 = v2773;
																	var v2784 = v2774;
																	var v2785 = v2775;
																	if v2776 {
																		let v2786 = (1f / v2771);
																		v2782 = ((v2764 * v2770) * v2786);
																		v2783 = ((v2763 * v2769) * v2786);
																		v2784 = ((v2762 * v2768) * v2786);
																		v2785 = v2771;
																	}
																	v2757 = v2782;
																	v2758 = v2783;
																	v2759 = v2784;
																	v2760 = v2785;
																	v2761 = false;
																}
																var v2787 = false;
																var v2788 = v2709;
																if v2761 {
																	v2787 = true;
																	v2788 = (v2661.x != 0u);
																}
																v2751 = v2757;
																v2752 = v2758;
																v2753 = v2759;
																v2754 = v2760;
																v2755 = v2787;
																v2756 = v2788;
															}
															var v2789 = v2751;
															var v2790 = v2752;
															var v2791 = v2753;
															var v2792 = v2754;
															var v2793 = v2755;
															if v2756 {
																v2789 = v2704;
																v2790 = v2703;
																v2791 = v2702;
																v2792 = (((v2692 * v2702) + (v2693 * v2703)) + (v2694 * v2704));
																v2793 = false;
															}
															var v2794 = v2789;
															var v2795 = v2790;
															var v2796 = v2791;
															var v2797 = v2792;
															if v2793 {
																let v2798 = sqrt(((v2694 * v2694) + ((v2692 * v2692) + (v2693 * v2693))));
																let v2799 = (v2798 > 1e-12f);
																let v2800 = (1f / v2798);
																v2794 = select(0f, (v2694 * v2800), v2799);
																v2795 = select(1f, (v2693 * v2800), v2799);
																v2796 = select(0f, (v2692 * v2800), v2799);
																v2797 = (v2798 - v2702);
															}
															v2696 = v2794;
															v2697 = v2795;
															v2698 = v2796;
															v2699 = v2797;
															v2700 = false;
														}
														var v2801 = 0u;
														var v2802 = v2696;
														var v2803 = v2697;
														var v2804 = v2698;
														var v2805 = v2699;
														if v2700 {
															let v2806 = colliders_[v2264 + 5u];
															let v2807 = bitcast<f32>(v2806.x);
															let v2808 = bitcast<f32>(v2806.y);
															let v2809 = bitcast<f32>(v2806.z);
															let v2810 = bitcast<f32>(v2806.w);
															let v2811 = colliders_[v2264 + 6u];
															let v2812 = bitcast<f32>(v2811.x);
															let v2813 = bitcast<f32>(v2811.y);
															let v2814 = bitcast<f32>(v2811.z);
															let v2815 = bitcast<f32>(v2811.w);
															let v2816 = colliders_[v2264 + 7u];
															let v2817 = bitcast<f32>(v2816.x);
															let v2818 = colliders_[v2264 + 9u];
															let v2819 = bitcast<f32>(v2818.z);
															let v2820 = bitcast<f32>(v2818.w);
															let v2821 = colliders_[v2264 + 10u];
															let v2822 = bitcast<f32>(v2821.x);
															let v2823 = colliders_[v2264 + 8u];
															let v2824 = colliders_[v2264 + 2u];
															let v2825 = select(0f, (select(0f, (v23 * v2690), v2050) + bitcast<f32>(v2824.w)), v2663);
															let v2826 = ((v2694 * bitcast<f32>(v2823.w)) + ((v2693 * bitcast<f32>(v2823.x)) + (v2692 * bitcast<f32>(v2816.y))));
															let v2827 = ((v2694 * bitcast<f32>(v2818.x)) + ((v2693 * bitcast<f32>(v2823.y)) + (v2692 * bitcast<f32>(v2816.z))));
															let v2828 = ((v2694 * bitcast<f32>(v2818.y)) + ((v2693 * bitcast<f32>(v2823.z)) + (v2692 * bitcast<f32>(v2816.w))));
															let v2829 = colliders_[v2264 + 3u];
															let v2830 = colliders_[v2264];
															let v2831 = v2830.x + (v2829.x * u32(min(max((bitcast<f32>(v2829.y) * v2825), 0f), 7f))) * 2u;
															let v2832 = pool_[v2831];
															let v2833 = pool_[v2831 + 1u];
															let v2834 = (v2819 * max(max((bitcast<f32>(v2832.x) - v2826), ((v2826 - bitcast<f32>(v2833.x)) + 0f)), 0f));
															let v2835 = (v2820 * max(max((bitcast<f32>(v2832.y) - v2827), ((v2827 - bitcast<f32>(v2833.y)) + 0f)), 0f));
															let v2836 = (v2822 * max(max((bitcast<f32>(v2832.z) - v2828), ((v2828 - bitcast<f32>(v2833.z)) + 0f)), 0f));
															let v2837 = (!(v2825 == 0f));
															var v2838 = (v2695 * v2695);
															var v2839 = false;
															var v2840 = 0f;
															var v2841 = 0f;
															var v2842 = 0f;
															var v2843 = false;
															var v2844 = 0u;
															var v2845 = (((v2834 * v2834) + (v2835 * v2835)) + (v2836 * v2836));
															var v2846 = (v2833.w | (v2832.w << 3u));
															var v2847 = 3e+38f;
															var v2848 = 0u;
															var v2849 = f32();
															var v2850 = bool();
															var v2851 = f32();
															var v2852 = f32();
															var v2853 = f32();
															var v2854 = bool();
															var v2855 = u32();
															var v2856 = f32();
															loop {
																let v2857 = v2838;
																let v2858 = v2839;
																let v2859 = v2840;
																let v2860 = v2841;
																let v2861 = v2842;
																let v2862 = v2843;
																let v2863 = v2844;
																let v2864 = v2845;
																let v2865 = v2846;
																let v2866 = v2847;
																let v2867 = v2848;
																let v2868 = (v2864 < v2857);
																let v2869 = (v2865 & 7u);
																var v2870 = v2864;
																var v2871 = v2865;
																var v2872 = v2866;
																var v2873 = v2867;
																var v2874 = v2868;
																var v2875 = v2869;
																if (v2868 & (v2869 == 0u)) {
																	var v2876 = v2867;
																	var v2877 = v2866;
																	var v2878 = v2865;
																	var v2879 = f32();
																	var v2880 = u32();
																	var v2881 = bool();
																	var v2882 = u32();
																	var v2883 = u32();
																	var v2884 = f32();
																	loop {
																		let v2885 = v2876;
																		let v2886 = v2877;
																		let v2887 = v2878;
																		let v2888 = v2831 + (v2887 >> 3u) * 2u;
																		let v2889 = pool_[v2888];
																		let v2890 = pool_[v2888 + 1u];
																		let v2891 = (v2890.w | (v2889.w << 3u));
																		let v2892 = (v2819 * max(max((bitcast<f32>(v2889.x) - v2826), ((v2826 - bitcast<f32>(v2890.x)) + 0f)), 0f));
																		let v2893 = (v2820 * max(max((bitcast<f32>(v2889.y) - v2827), ((v2827 - bitcast<f32>(v2890.y)) + 0f)), 0f));
																		let v2894 = (v2822 * max(max((bitcast<f32>(v2889.z) - v2828), ((v2828 - bitcast<f32>(v2890.z)) + 0f)), 0f));
																		let v2895 = (((v2892 * v2892) + (v2893 * v2893)) + (v2894 * v2894));
																		let v2896 = pool_[v2888 + 2u];
																		let v2897 = pool_[v2888 + 3u];
																		let v2898 = (v2897.w | (v2896.w << 3u));
																		let v2899 = (v2819 * max(max((bitcast<f32>(v2896.x) - v2826), ((v2826 - bitcast<f32>(v2897.x)) + 0f)), 0f));
																		let v2900 = (v2820 * max(max((bitcast<f32>(v2896.y) - v2827), ((v2827 - bitcast<f32>(v2897.y)) + 0f)), 0f));
																		let v2901 = (v2822 * max(max((bitcast<f32>(v2896.z) - v2828), ((v2828 - bitcast<f32>(v2897.z)) + 0f)), 0f));
																		let v2902 = (((v2899 * v2899) + (v2900 * v2900)) + (v2901 * v2901));
																		let v2903 = (v2895 <= v2902);
																		let v2904 = select(v2895, v2902, v2903);
																		let v2905 = select(v2898, v2891, v2903);
																		let v2906 = select(v2902, v2895, v2903);
																		var v2907 = f32();
																		var v2908 = true;
																		if (!(v2904 < v2857)) {
																			v2907 = min(v2904, v2886);
																			v2908 = false;
																		}
																		var v2909 = v2907;
																		var v2910 = v2885;
																		if v2908 {
																			stack[v2885 * 2u] = select(v2891, v2898, v2903);
																			stack[v2885 * 2u + 1u] = bitcast<u32>(v2904);
																			v2909 = v2886;
																			v2910 = (v2885 + 1u);
																		}
																		let v2911 = (v2906 < v2857);
																		let v2912 = (v2905 & 7u);
																		if (!(v2911 & (v2912 == 0u))) {
																			v2879 = v2909;
																			v2880 = v2910;
																			v2881 = v2911;
																			v2882 = v2912;
																			v2883 = v2905;
																			v2884 = v2906;
																			break;
																		}
																		else {
																			v2876 = v2910;
																			v2877 = v2909;
																			v2878 = v2905;
																			continue;
																		}
																	}
																	v2870 = v2884;
																	v2871 = v2883;
																	v2872 = v2879;
																	v2873 = v2880;
																	v2874 = v2881;
																	v2875 = v2882;
																}
																var v2913 = f32();
																var v2914 = true;
																if (!v2874) {
																	v2913 = min(v2870, v2872);
																	v2914 = false;
																}
																var v2915 = v2857;
																var v2916 = v2858;
																var v2917 = v2859;
																var v2918 = v2860;
																var v2919 = v2861;
																var v2920 = v2862;
																var v2921 = v2863;
																var v2922 = v2913;
																if v2914 {
																	var v2923 = v2863;
																	var v2924 = v2862;
																	var v2925 = v2861;
																	var v2926 = v2860;
																	var v2927 = v2859;
																	var v2928 = v2858;
																	var v2929 = v2857;
																	if (v2875 != 0u) {
																		let v2930 = (v2871 >> 3u);
																		let v2931 = colliders_[v2264];
																		var v2932 = 0u;
																		var v2933 = v2863;
																		var v2934 = v2862;
																		var v2935 = v2861;
																		var v2936 = v2860;
																		var v2937 = v2859;
																		var v2938 = v2857;
																		var v2939 = f32();
																		var v2940 = f32();
																		var v2941 = f32();
																		var v2942 = f32();
																		var v2943 = bool();
																		var v2944 = u32();
																		loop {
																			let v2945 = v2932;
																			let v2946 = v2933;
																			let v2947 = v2934;
																			let v2948 = v2935;
																			let v2949 = v2936;
																			let v2950 = v2937;
																			let v2951 = v2938;
																			let v2952 = (v2945 + v2930);
																			let v2953 = (v2952 * 3u);
																			let v2954 = v2931.z + v2953;
																			let v2955 = pool_[v2954];
																			let v2956 = bitcast<f32>(v2955.x);
																			let v2957 = bitcast<f32>(v2955.y);
																			let v2958 = bitcast<f32>(v2955.z);
																			let v2959 = pool_[v2954 + 1u];
																			let v2960 = bitcast<f32>(v2959.x);
																			let v2961 = bitcast<f32>(v2959.y);
																			let v2962 = bitcast<f32>(v2959.z);
																			let v2963 = pool_[v2954 + 2u];
																			let v2964 = bitcast<f32>(v2963.x);
																			let v2965 = bitcast<f32>(v2963.y);
																			let v2966 = bitcast<f32>(v2963.z);
																			var v2967 = v2956;
																			var v2968 = v2957;
																			var v2969 = v2958;
																			var v2970 = v2960;
																			var v2971 = v2961;
																			var v2972 = v2962;
																			var v2973 = v2964;
																			var v2974 = v2965;
																			var v2975 = v2966;
																			if v2837 {
																				let v2976 = colliders_[v2264 + 2u];
																				let v2977 = v2976.x + v2953;
																				let v2978 = pool_[v2977];
																				let v2979 = pool_[v2977 + 1u];
																				let v2980 = pool_[v2977 + 2u];
																				v2967 = (v2956 - (v2825 * bitcast<f32>(v2978.x)));
																				v2968 = (v2957 - (v2825 * bitcast<f32>(v2978.y)));
																				v2969 = (v2958 - (v2825 * bitcast<f32>(v2978.z)));
																				v2970 = (v2960 - (v2825 * bitcast<f32>(v2979.x)));
																				v2971 = (v2961 - (v2825 * bitcast<f32>(v2979.y)));
																				v2972 = (v2962 - (v2825 * bitcast<f32>(v2979.z)));
																				v2973 = (v2964 - (v2825 * bitcast<f32>(v2980.x)));
																				v2974 = (v2965 - (v2825 * bitcast<f32>(v2980.y)));
																				v2975 = (v2966 - (v2825 * bitcast<f32>(v2980.z)));
																			}
																			let v2981 = (v2967 - v2826);
																			let v2982 = (v2968 - v2827);
																			let v2983 = (v2969 - v2828);
																			let v2984 = (v2970 - v2826);
																			let v2985 = (v2971 - v2827);
																			let v2986 = (v2972 - v2828);
																			let v2987 = (v2973 - v2826);
																			let v2988 = (v2974 - v2827);
																			let v2989 = (v2975 - v2828);
																			let v2990 = (v2819 * max(max(min(min(v2981, v2984), v2987), (0f - max(max(v2981, v2984), v2987))), 0f));
																			let v2991 = (v2820 * max(max(min(min(v2982, v2985), v2988), (0f - max(max(v2982, v2985), v2988))), 0f));
																			let v2992 = (v2822 * max(max(min(min(v2983, v2986), v2989), (0f - max(max(v2983, v2986), v2989))), 0f));
																			var v2993 = v2951;
																			var v2994 = v2950;
																			var v2995 = v2949;
																			var v2996 = v2948;
																			var v2997 = v2947;
																			var v2998 = v2946;
																			if (!((((v2990 * v2990) + (v2991 * v2991)) + (v2992 * v2992)) >= v2951)) {
																				let v2999 = (((v2807 * v2981) + (v2810 * v2982)) + (v2814 * v2983));
																				let v3000 = (((v2808 * v2981) + (v2812 * v2982)) + (v2815 * v2983));
																				let v3001 = (((v2809 * v2981) + (v2813 * v2982)) + (v2817 * v2983));
																				let v3002 = (((v2807 * v2984) + (v2810 * v2985)) + (v2814 * v2986));
																				let v3003 = (((v2808 * v2984) + (v2812 * v2985)) + (v2815 * v2986));
																				let v3004 = (((v2809 * v2984) + (v2813 * v2985)) + (v2817 * v2986));
																				let v3005 = (((v2807 * v2987) + (v2810 * v2988)) + (v2814 * v2989));
																				let v3006 = (((v2808 * v2987) + (v2812 * v2988)) + (v2815 * v2989));
																				let v3007 = (((v2809 * v2987) + (v2813 * v2988)) + (v2817 * v2989));
																				let v3008 = (v3002 - v2999);
																				let v3009 = (v3003 - v3000);
																				let v3010 = (v3004 - v3001);
																				let v3011 = (v3005 - v3002);
																				let v3012 = (v3006 - v3003);
																				let v3013 = (v3007 - v3004);
																				let v3014 = (v2999 - v3005);
																				let v3015 = (v3000 - v3006);
																				let v3016 = (v3001 - v3007);
																				let v3017 = ((v3009 * v3013) - (v3010 * v3012));
																				let v3018 = ((v3010 * v3011) - (v3008 * v3013));
																				let v3019 = ((v3008 * v3012) - (v3009 * v3011));
																				let v3020 = inverseSqrt((((v3019 * v3019) + ((v3017 * v3017) + (v3018 * v3018))) + 1e-30f));
																				let v3021 = (v3017 * v3020);
																				let v3022 = (v3018 * v3020);
																				let v3023 = (v3019 * v3020);
																				let v3024 = ((v3001 * v3023) + ((v2999 * v3021) + (v3000 * v3022)));
																				let v3025 = (-v3024);
																				var v3026 = v2946;
																				var v3027 = v2947;
																				var v3028 = v2948;
																				var v3029 = v2949;
																				var v3030 = v2950;
																				var v3031 = v2951;
																				if (!((v3024 * v3024) >= v2951)) {
																					let v3032 = ((((((v2999 * v3009) - (v3000 * v3008)) * v3023) + ((((v3000 * v3010) - (v3001 * v3009)) * v3021) + (((v3001 * v3008) - (v2999 * v3010)) * v3022))) > 0f) & (((((v3002 * v3012) - (v3003 * v3011)) * v3023) + ((((v3003 * v3013) - (v3004 * v3012)) * v3021) + (((v3004 * v3011) - (v3002 * v3013)) * v3022))) > 0f));
																					let v3033 = ((((((v3005 * v3015) - (v3006 * v3014)) * v3023) + ((((v3006 * v3016) - (v3007 * v3015)) * v3021) + (((v3007 * v3014) - (v3005 * v3016)) * v3022))) > 0f) & v3032);
																					var v3034 = f32();
																					var v3035 = f32();
																					var v3036 = f32();
																					var v3037 = false;
																					var v3038 = true;
																					if (!v3033) {
																						let v3039 = min(max(((-((v3001 * v3010) + ((v2999 * v3008) + (v3000 * v3009)))) / (((v3010 * v3010) + ((v3008 * v3008) + (v3009 * v3009))) + 1e-36f)), 0f), 1f);
																						let v3040 = (v2999 + (v3008 * v3039));
																						let v3041 = (v3000 + (v3009 * v3039));
																						let v3042 = (v3001 + (v3010 * v3039));
																						let v3043 = min(max(((-((v3004 * v3013) + ((v3002 * v3011) + (v3003 * v3012)))) / (((v3013 * v3013) + ((v3011 * v3011) + (v3012 * v3012))) + 1e-36f)), 0f), 1f);
																						let v3044 = (v3002 + (v3011 * v3043));
																						let v3045 = (v3003 + (v3012 * v3043));
																						let v3046 = (v3004 + (v3013 * v3043));
																						let v3047 = (((v3042 * v3042) + ((v3040 * v3040) + (v3041 * v3041))) < ((v3046 * v3046) + ((v3044 * v3044) + (v3045 * v3045))));
																						let v3048 = select(v3044, v3040, v3047);
																						let v3049 = select(v3045, v3041, v3047);
																						let v3050 = select(v3046, v3042, v3047);
																						let v3051 = min(max(((-((v3007 * v3016) + ((v3005 * v3014) + (v3006 * v3015)))) / (((v3016 * v3016) + ((v3014 * v3014) + (v3015 * v3015))) + 1e-36f)), 0f), 1f);
																						let v3052 = (v3005 + (v3014 * v3051));
																						let v3053 = (v3006 + (v3015 * v3051));
																						let v3054 = (v3007 + (v3016 * v3051));
																						let v3055 = (((v3050 * v3050) + ((v3048 * v3048) + (v3049 * v3049))) < ((v3054 * v3054) + ((v3052 * v3052) + (v3053 * v3053))));
																						let v3056 = select(v3052, v3048, v3055);
																						let v3057 = select(v3053, v3049, v3055);
																						let v3058 = select(v3054, v3050, v3055);
																						v3034 = (-v3058);
																						v3035 = (-v3057);
																						v3036 = (-v3056);
																						v3037 = (((v3058 * v3058) + ((v3056 * v3056) + (v3057 * v3057))) < v2951);
																						v3038 = false;
																					}
																					var v3059 = v3034;
																					var v3060 = v3035;
																					var v3061 = v3036;
																					var v3062 = v3037;
																					if v3038 {
																						v3059 = (v3023 * v3025);
																						v3060 = (v3022 * v3025);
																						v3061 = (v3021 * v3025);
																						v3062 = true;
																					}
																					var v3063 = v2946;
																					var v3064 = v2947;
																					var v3065 = v2948;
																					var v3066 = v2949;
																					var v3067 = v2950;
																					var v3068 = v2951;
																					if v3062 {
																						let v3069 = (((v3061 * v3061) + (v3060 * v3060)) + (v3059 * v3059));
																						let v3070 = (v3069 > 1e-24f);
																						v3063 = v2952;
																						v3064 = true;
																						v3065 = select(v3023, v3059, v3070);
																						v3066 = select(v3022, v3060, v3070);
																						v3067 = select(v3021, v3061, v3070);
																						v3068 = v3069;
																					}
																					v3026 = v3063;
																					v3027 = v3064;
																					v3028 = v3065;
																					v3029 = v3066;
																					v3030 = v3067;
																					v3031 = v3068;
																				}
																				v2993 = v3031;
																				v2994 = v3030;
																				v2995 = v3029;
																				v2996 = v3028;
																				v2997 = v3027;
																				v2998 = v3026;
																			}
																			let v3071 = (v2945 + 1u);
																			if (v3071 == v2875) {
																				v2939 = v2993;
																				v2940 = v2994;
																				v2941 = v2995;
																				v2942 = v2996;
																				v2943 = v2997;
																				v2944 = v2998;
																				break;
																			}
																			else {
																				v2932 = v3071;
																				v2933 = v2998;
																				v2934 = v2997;
																				v2935 = v2996;
																				v2936 = v2995;
																				v2937 = v2994;
																				v2938 = v2993;
																				continue;
																			}
																		}
																		v2923 = v2944;
																		v2924 = v2943;
																		v2925 = v2942;
																		v2926 = v2941;
																		v2927 = v2940;
																		v2928 = true;
																		v2929 = v2939;
																	}
																	v2915 = v2929;
																	v2916 = v2928;
																	v2917 = v2927;
																	v2918 = v2926;
																	v2919 = v2925;
																	v2920 = v2924;
																	v2921 = v2923;
																	v2922 = v2872;
																}
																var v3072 = u32();
																var v3073 = u32();
																var v3074 = f32();
																var v3075 = true;
																if (v2873 != 0u) {
																	let v3076 = (v2873 + 4294967295u);
																	let v3077 = stack[v3076 * 2u];
																	let v3078 = stack[v3076 * 2u + 1u];
																	v3072 = v3076;
																	v3073 = v3077;
																	v3074 = bitcast<f32>(v3078);
																	v3075 = false;
																}
																if v3075 {
																	v2849 = v2915;
																	v2850 = v2916;
																	v2851 = v2917;
																	v2852 = v2918;
																	v2853 = v2919;
																	v2854 = v2920;
																	v2855 = v2921;
																	v2856 = v2922;
																	break;
																}
																else {
																	v2838 = v2915;
																	v2839 = v2916;
																	v2840 = v2917;
																	v2841 = v2918;
																	v2842 = v2919;
																	v2843 = v2920;
																	v2844 = v2921;
																	v2845 = v3074;
																	v2846 = v3073;
																	v2847 = v2922;
																	v2848 = v3072;
																	continue;
																}
															}
															let v3079 = inverseSqrt(((((v2851 * v2851) + (v2852 * v2852)) + (v2853 * v2853)) + 1e-30f));
															v2801 = v2855;
															v2802 = (v2853 * v3079);
															v2803 = (v2852 * v3079);
															v2804 = (v2851 * v3079);
															v2805 = select(select(max(sqrt(v2856), v2695), v2695, v2850), sqrt(v2849), v2854);
														}
														var v3080 = v2684;
														var v3081 = false;
														var v3082 = false;
														var v3083 = v2685;
														var v3084 = v2686;
														var v3085 = v2647;
														var v3086 = v2651;
														var v3087 = v2655;
														if (!((v2683 == 0u) & (v2805 <= 0f))) {
															var v3088 = v2689;
															var v3089 = v2688;
															var v3090 = v2687;
															var v3091 = v2686;
															var v3092 = v2685;
															var v3093 = true;
															var v3094 = false;
															var v3095 = v2684;
															if (!(v2805 < min(v2037, v2684))) {
																let v3096 = (v2805 - v2034);
																var v3097 = v2655;
																var v3098 = v2651;
																var v3099 = v2647;
																var v3100 = v2686;
																var v3101 = v2685;
																var v3102 = false;
																var v3103 = false;
																if (!(v2691 <= max(v3096, 0f))) {
																	var v3104 = v2685;
																	var v3105 = true;
																	var v3106 = false;
																	if (v2683 != 47u) {
																		v3104 = min((v2685 + (max(v3096, (v2805 * 0.5f)) / v2660)), 1f);
																		v3105 = false;
																		v3106 = true;
																	}
																	v3097 = v2689;
																	v3098 = v2688;
																	v3099 = v2687;
																	v3100 = v2685;
																	v3101 = v3104;
																	v3102 = v3105;
																	v3103 = v3106;
																}
																v3088 = v3097;
																v3089 = v3098;
																v3090 = v3099;
																v3091 = v3100;
																v3092 = v3101;
																v3093 = v3102;
																v3094 = v3103;
																v3095 = v2805;
															}
															v3080 = v3095;
															v3081 = v3094;
															v3082 = v3093;
															v3083 = v3092;
															v3084 = v3091;
															v3085 = v3090;
															v3086 = v3089;
															v3087 = v3088;
														}
														if (!v3081) {
															v2671 = v3080;
															v2672 = v3082;
															v2673 = v3083;
															v2674 = v3084;
															v2675 = v3085;
															v2676 = v3086;
															v2677 = v3087;
															v2678 = v2801;
															v2679 = v2802;
															v2680 = v2803;
															v2681 = v2804;
															v2682 = v2805;
															break;
														}
														else {
															v2664 = (v2683 + 1u);
															v2665 = v3080;
															v2666 = v3083;
															v2667 = v3084;
															v2668 = v3085;
															v2669 = v3086;
															v2670 = v3087;
															continue;
														}
													}
													var v3107 = 1f;
													var v3108 = 0f;
													var v3109 = 0f;
													var v3110 = 0f;
													var v3111 = v2675;
													var v3112 = v2676;
													var v3113 = v2677;
													var v3114 = 0u;
													if v2672 {
														var v3115 = f32();
														var v3116 = f32();
														var v3117 = f32();
														var v3118 = f32();
														var v3119 = f32();
														var v3120 = f32();
														var v3121 = true;
														if (!(v2656 == 0f)) {
															let v3122 = (v23 * (1f - v2673));
															let v3123 = ((v2632 + (v2657 * v2673)) - (v2682 * v2681));
															let v3124 = ((v2633 + (v2658 * v2673)) - (v2682 * v2680));
															let v3125 = ((v2634 + (v2659 * v2673)) - (v2682 * v2679));
															let v3126 = colliders_[v2264 + 2u];
															let v3127 = bitcast<f32>(v3126.w);
															let v3128 = (v3122 + v3127);
															let v3129 = colliders_[v2264];
															let v3130 = (v2678 * 3u);
															let v3131 = v3129.z + v3130;
															let v3132 = pool_[v3131];
															let v3133 = bitcast<f32>(v3132.x);
															let v3134 = bitcast<f32>(v3132.y);
															let v3135 = bitcast<f32>(v3132.z);
															let v3136 = pool_[v3131 + 1u];
															let v3137 = bitcast<f32>(v3136.x);
															let v3138 = bitcast<f32>(v3136.y);
															let v3139 = bitcast<f32>(v3136.z);
															let v3140 = pool_[v3131 + 2u];
															let v3141 = bitcast<f32>(v3140.x);
															let v3142 = bitcast<f32>(v3140.y);
															let v3143 = bitcast<f32>(v3140.z);
															let v3144 = (!(v3128 == 0f));
															var v3145 = v3133;
															var v3146 = v3134;
															var v3147 = v3135;
															var v3148 = v3137;
															var v3149 = v3138;
															var v3150 = v3139;
															var v3151 = v3141;
															var v3152 = v3142;
															var v3153 = v3143;
															if v3144 {
																let v3154 = colliders_[v2264 + 2u];
																let v3155 = v3154.x + v3130;
																let v3156 = pool_[v3155];
																let v3157 = pool_[v3155 + 1u];
																let v3158 = pool_[v3155 + 2u];
																v3145 = (v3133 - (v3128 * bitcast<f32>(v3156.x)));
																v3146 = (v3134 - (v3128 * bitcast<f32>(v3156.y)));
																v3147 = (v3135 - (v3128 * bitcast<f32>(v3156.z)));
																v3148 = (v3137 - (v3128 * bitcast<f32>(v3157.x)));
																v3149 = (v3138 - (v3128 * bitcast<f32>(v3157.y)));
																v3150 = (v3139 - (v3128 * bitcast<f32>(v3157.z)));
																v3151 = (v3141 - (v3128 * bitcast<f32>(v3158.x)));
																v3152 = (v3142 - (v3128 * bitcast<f32>(v3158.y)));
																v3153 = (v3143 - (v3128 * bitcast<f32>(v3158.z)));
															}
															let v3159 = colliders_[v2264 + 7u];
															let v3160 = bitcast<f32>(v3159.y);
															let v3161 = bitcast<f32>(v3159.z);
															let v3162 = bitcast<f32>(v3159.w);
															let v3163 = colliders_[v2264 + 8u];
															let v3164 = bitcast<f32>(v3163.x);
															let v3165 = bitcast<f32>(v3163.y);
															let v3166 = bitcast<f32>(v3163.z);
															let v3167 = bitcast<f32>(v3163.w);
															let v3168 = colliders_[v2264 + 9u];
															let v3169 = bitcast<f32>(v3168.x);
															let v3170 = bitcast<f32>(v3168.y);
															let v3171 = (((v3123 * v3160) + (v3124 * v3164)) + (v3125 * v3167));
															let v3172 = (((v3123 * v3161) + (v3124 * v3165)) + (v3125 * v3169));
															let v3173 = (((v3123 * v3162) + (v3124 * v3166)) + (v3125 * v3170));
															let v3174 = (v3148 - v3145);
															let v3175 = (v3149 - v3146);
															let v3176 = (v3150 - v3147);
															let v3177 = (v3151 - v3145);
															let v3178 = (v3152 - v3146);
															let v3179 = (v3153 - v3147);
															let v3180 = ((v3175 * v3179) - (v3176 * v3178));
															let v3181 = ((v3176 * v3177) - (v3174 * v3179));
															let v3182 = ((v3174 * v3178) - (v3175 * v3177));
															let v3183 = (v3145 - v3171);
															let v3184 = (v3146 - v3172);
															let v3185 = (v3147 - v3173);
															let v3186 = (v3148 - v3171);
															let v3187 = (v3149 - v3172);
															let v3188 = (v3150 - v3173);
															let v3189 = (v3151 - v3171);
															let v3190 = (v3152 - v3172);
															let v3191 = (v3153 - v3173);
															let v3192 = max(((v3182 * ((v3186 * v3190) - (v3189 * v3187))) + ((v3180 * ((v3187 * v3191) - (v3190 * v3188))) + (v3181 * ((v3189 * v3188) - (v3186 * v3191))))), 1e-30f);
															let v3193 = max(((v3182 * ((v3189 * v3184) - (v3183 * v3190))) + ((v3180 * ((v3190 * v3185) - (v3184 * v3191))) + (v3181 * ((v3183 * v3191) - (v3189 * v3185))))), 1e-30f);
															let v3194 = max(((v3182 * ((v3183 * v3187) - (v3186 * v3184))) + ((v3180 * ((v3184 * v3188) - (v3187 * v3185))) + (v3181 * ((v3186 * v3185) - (v3183 * v3188))))), 1e-30f);
															let v3195 = (1f / (v3194 + (v3192 + v3193)));
															let v3196 = (v3192 * v3195);
															let v3197 = (v3193 * v3195);
															let v3198 = (v3194 * v3195);
															let v3199 = colliders_[v2264 + 2u];
															let v3200 = v3199.x + v3130;
															let v3201 = pool_[v3200];
															let v3202 = bitcast<f32>(v3201.x);
															let v3203 = bitcast<f32>(v3201.y);
															let v3204 = bitcast<f32>(v3201.z);
															let v3205 = pool_[v3200 + 1u];
															let v3206 = bitcast<f32>(v3205.x);
															let v3207 = bitcast<f32>(v3205.y);
															let v3208 = bitcast<f32>(v3205.z);
															let v3209 = pool_[v3200 + 2u];
															let v3210 = bitcast<f32>(v3209.x);
															let v3211 = bitcast<f32>(v3209.y);
															let v3212 = bitcast<f32>(v3209.z);
															let v3213 = ((v3210 * v3198) + ((v3202 * v3196) + (v3206 * v3197)));
															let v3214 = ((v3211 * v3198) + ((v3203 * v3196) + (v3207 * v3197)));
															let v3215 = ((v3212 * v3198) + ((v3204 * v3196) + (v3208 * v3197)));
															let v3216 = colliders_[v2264 + 5u];
															let v3217 = colliders_[v2264 + 6u];
															let v3218 = (v3123 + (v3122 * (((bitcast<f32>(v3216.x) * v3213) + (bitcast<f32>(v3216.w) * v3214)) + (v3215 * bitcast<f32>(v3217.z)))));
															let v3219 = (v3124 + (v3122 * (((bitcast<f32>(v3216.y) * v3213) + (bitcast<f32>(v3217.x) * v3214)) + (v3215 * bitcast<f32>(v3217.w)))));
															let v3220 = (v3125 + (v3122 * (((bitcast<f32>(v3216.z) * v3213) + (bitcast<f32>(v3217.y) * v3214)) + (v3215 * bitcast<f32>(v3159.x)))));
															var v3221 = v3133;
															var v3222 = v3134;
															var v3223 = v3135;
															var v3224 = v3137;
															var v3225 = v3138;
															var v3226 = v3139;
															var v3227 = v3141;
															var v3228 = v3142;
															var v3229 = v3143;
															if v3144 {
																v3221 = (v3133 - (v3128 * v3202));
																v3222 = (v3134 - (v3128 * v3203));
																v3223 = (v3135 - (v3128 * v3204));
																v3224 = (v3137 - (v3128 * v3206));
																v3225 = (v3138 - (v3128 * v3207));
																v3226 = (v3139 - (v3128 * v3208));
																v3227 = (v3141 - (v3128 * v3210));
																v3228 = (v3142 - (v3128 * v3211));
																v3229 = (v3143 - (v3128 * v3212));
															}
															let v3230 = (v3224 - v3221);
															let v3231 = (v3225 - v3222);
															let v3232 = (v3226 - v3223);
															let v3233 = (v3227 - v3221);
															let v3234 = (v3228 - v3222);
															let v3235 = (v3229 - v3223);
															let v3236 = ((v3231 * v3235) - (v3232 * v3234));
															let v3237 = ((v3232 * v3233) - (v3230 * v3235));
															let v3238 = ((v3230 * v3234) - (v3231 * v3233));
															let v3239 = ((v3162 * v3238) + ((v3160 * v3236) + (v3161 * v3237)));
															let v3240 = ((v3166 * v3238) + ((v3164 * v3236) + (v3165 * v3237)));
															let v3241 = ((v3170 * v3238) + ((v3167 * v3236) + (v3169 * v3237)));
															let v3242 = inverseSqrt((((v3241 * v3241) + ((v3239 * v3239) + (v3240 * v3240))) + 1e-30f));
															let v3243 = (v3242 * v3239);
															let v3244 = (v3242 * v3240);
															let v3245 = (v3242 * v3241);
															var v3246 = v3133;
															var v3247 = v3134;
															var v3248 = v3135;
															var v3249 = v3137;
															var v3250 = v3138;
															var v3251 = v3139;
															var v3252 = v3141;
															var v3253 = v3142;
															var v3254 = v3143;
															if (!(v3127 == 0f)) {
																v3246 = (v3133 - (v3127 * v3202));
																v3247 = (v3134 - (v3127 * v3203));
																v3248 = (v3135 - (v3127 * v3204));
																v3249 = (v3137 - (v3127 * v3206));
																v3250 = (v3138 - (v3127 * v3207));
																v3251 = (v3139 - (v3127 * v3208));
																v3252 = (v3141 - (v3127 * v3210));
																v3253 = (v3142 - (v3127 * v3211));
																v3254 = (v3143 - (v3127 * v3212));
															}
															let v3255 = (v3249 - v3246);
															let v3256 = (v3250 - v3247);
															let v3257 = (v3251 - v3248);
															let v3258 = (v3252 - v3246);
															let v3259 = (v3253 - v3247);
															let v3260 = (v3254 - v3248);
															let v3261 = ((v3256 * v3260) - (v3257 * v3259));
															let v3262 = ((v3257 * v3258) - (v3255 * v3260));
															let v3263 = ((v3255 * v3259) - (v3256 * v3258));
															let v3264 = ((v3162 * v3263) + ((v3160 * v3261) + (v3161 * v3262)));
															let v3265 = ((v3166 * v3263) + ((v3164 * v3261) + (v3165 * v3262)));
															let v3266 = ((v3170 * v3263) + ((v3167 * v3261) + (v3169 * v3262)));
															let v3267 = inverseSqrt((((v3266 * v3266) + ((v3264 * v3264) + (v3265 * v3265))) + 1e-30f));
															let v3268 = (v3267 * v3264);
															let v3269 = (v3267 * v3265);
															let v3270 = (v3267 * v3266);
															let v3271 = ((v3244 * v3270) - (v3245 * v3269));
															let v3272 = ((v3245 * v3268) - (v3243 * v3270));
															let v3273 = ((v3243 * v3269) - (v3244 * v3268));
															let v3274 = ((v2679 * v3272) - (v2680 * v3273));
															let v3275 = ((v2681 * v3273) - (v2679 * v3271));
															let v3276 = ((v2680 * v3271) - (v2681 * v3272));
															let v3277 = (1f / max((((v3245 * v3270) + ((v3243 * v3268) + (v3244 * v3269))) + 1f), 0.001f));
															let v3278 = ((v2681 + v3274) + (((v3272 * v3276) - (v3273 * v3275)) * v3277));
															let v3279 = ((v2680 + v3275) + (((v3273 * v3274) - (v3271 * v3276)) * v3277));
															let v3280 = ((v2679 + v3276) + (((v3271 * v3275) - (v3272 * v3274)) * v3277));
															let v3281 = inverseSqrt((((v3280 * v3280) + ((v3278 * v3278) + (v3279 * v3279))) + 1e-30f));
															let v3282 = (v3281 * v3278);
															let v3283 = (v3281 * v3279);
															let v3284 = (v3281 * v3280);
															let v3285 = max(min(v2034, v2671), v2682);
															v3115 = (v3220 + (v3285 * v3284));
															v3116 = (v3219 + (v3285 * v3283));
															v3117 = (v3218 + (v3285 * v3282));
															v3118 = v3284;
															v3119 = v3283;
															v3120 = v3282;
															v3121 = false;
														}
														var v3286 = v3115;
														var v3287 = v3116;
														var v3288 = v3117;
														var v3289 = v3118;
														var v3290 = v3119;
														var v3291 = v3120;
														if v3121 {
															let v3292 = (v2682 < v2671);
															v3286 = (v2634 + (v2659 * v2674));
															v3287 = (v2633 + (v2658 * v2674));
															v3288 = (v2632 + (v2657 * v2674));
															v3289 = select(0f, v2679, v3292);
															v3290 = select(0f, v2680, v3292);
															v3291 = select(0f, v2681, v3292);
														}
														v3107 = v2674;
														v3108 = v3291;
														v3109 = v3290;
														v3110 = v3289;
														v3111 = v3288;
														v3112 = v3287;
														v3113 = v3286;
														v3114 = v2678;
													}
													var v3293 = v2208;
													var v3294 = v2209;
													var v3295 = v2210;
													var v3296 = v2211;
													var v3297 = v2212;
													var v3298 = v2213;
													var v3299 = v2214;
													var v3300 = v2215;
													var v3301 = v2216;
													if (!(v3107 >= v2215)) {
														v3293 = v3114;
														v3294 = (v2639 + (((v2646 * v3111) + (v2650 * v3112)) + (v2654 * v3113)));
														v3295 = (v2638 + (((v2644 * v3111) + (v2649 * v3112)) + (v2653 * v3113)));
														v3296 = (v2636 + (((v2643 * v3111) + (v2648 * v3112)) + (v2652 * v3113)));
														v3297 = (((v2646 * v3108) + (v2650 * v3109)) + (v2654 * v3110));
														v3298 = (((v2644 * v3108) + (v2649 * v3109)) + (v2653 * v3110));
														v3299 = (((v2643 * v3108) + (v2648 * v3109)) + (v2652 * v3110));
														v3300 = v3107;
														v3301 = v2217;
													}
													v2616 = v3293;
													v2617 = v3294;
													v2618 = v3295;
													v2619 = v3296;
													v2620 = v3297;
													v2621 = v3298;
													v2622 = v3299;
													v2623 = v3300;
													v2624 = v3301;
												}
												v2583 = v2616;
												v2584 = v2617;
												v2585 = v2618;
												v2586 = v2619;
												v2587 = v2620;
												v2588 = v2621;
												v2589 = v2622;
												v2590 = v2623;
												v2591 = v2624;
											}
											v2255 = v2591;
											v2256 = v2590;
											v2257 = v2589;
											v2258 = v2588;
											v2259 = v2587;
											v2260 = v2586;
											v2261 = v2585;
											v2262 = v2584;
											v2263 = v2583;
										}
										let v3302 = (v2207 + 1u);
										if (v3302 == v2147) {
											v2198 = v2255;
											v2199 = v2256;
											v2200 = v2257;
											v2201 = v2258;
											v2202 = v2259;
											v2203 = v2260;
											v2204 = v2261;
											v2205 = v2262;
											v2206 = v2263;
											break;
										}
										else {
											v2188 = v3302;
											v2189 = v2263;
											v2190 = v2262;
											v2191 = v2261;
											v2192 = v2260;
											v2193 = v2259;
											v2194 = v2258;
											v2195 = v2257;
											v2196 = v2256;
											v2197 = v2255;
											continue;
										}
									}
									v2178 = v2206;
									v2179 = v2205;
									v2180 = v2204;
									v2181 = v2203;
									v2182 = v2202;
									v2183 = v2201;
									v2184 = v2200;
									v2185 = v2199;
									v2186 = v2198;
								}
								var v3303 = u32();
								var v3304 = u32();
								var v3305 = f32();
								var v3306 = true;
								if (v2145 != 0u) {
									let v3307 = (v2145 + 4294967295u);
									let v3308 = stack[v3307 * 2u + 64u];
									let v3309 = stack[v3307 * 2u + 65u];
									v3303 = v3307;
									v3304 = v3308;
									v3305 = bitcast<f32>(v3309);
									v3306 = false;
								}
								if v3306 {
									v2122 = v2178;
									v2123 = v2179;
									v2124 = v2180;
									v2125 = v2181;
									v2126 = v2182;
									v2127 = v2183;
									v2128 = v2184;
									v2129 = v2186;
									break;
								}
								else {
									v2110 = v2186;
									v2111 = v2185;
									v2112 = v2184;
									v2113 = v2183;
									v2114 = v2182;
									v2115 = v2181;
									v2116 = v2180;
									v2117 = v2179;
									v2118 = v2178;
									v2119 = v3305;
									v2120 = v3304;
									v2121 = v3303;
									continue;
								}
							}
							v2094 = ((((v2122 << 12u) | v2129) >> 12u) * 3u);
							v2095 = v2123;
							v2096 = v2124;
							v2097 = v2125;
							v2098 = v2126;
							v2099 = v2127;
							v2100 = v2128;
							v2101 = v2129;
						}
						v2083 = v2101;
						v2084 = v2100;
						v2085 = v2099;
						v2086 = v2098;
						v2087 = v2097;
						v2088 = v2096;
						v2089 = v2095;
						v2090 = v2094;
					}
					var v3310 = 2u;
					var v3311 = false;
					var v3312 = v2070;
					var v3313 = v2071;
					var v3314 = v2072;
					var v3315 = v2073;
					var v3316 = v2074;
					var v3317 = v2075;
					var v3318 = v2076;
					if (v2083 != 4294967295u) {
						let v3319 = (v2083 & 4095u);
						let v3320 = v2046 + v3319 * 27u;
						let v3321 = colliders_[v3320 + 22u];
						let v3322 = colliders_[v3320 + 23u];
						let v3323 = bitcast<f32>(v3322.y);
						let v3324 = bitcast<f32>(v3322.z);
						let v3325 = bitcast<f32>(v3322.w);
						let v3326 = colliders_[v3320 + 21u];
						let v3327 = (v2087 - bitcast<f32>(v3326.w));
						let v3328 = (v2088 - bitcast<f32>(v3321.x));
						let v3329 = (v2089 - bitcast<f32>(v3321.y));
						let v3330 = (bitcast<f32>(v3321.z) + ((v3324 * v3329) - (v3325 * v3328)));
						let v3331 = (bitcast<f32>(v3321.w) + ((v3325 * v3327) - (v3323 * v3329)));
						let v3332 = (bitcast<f32>(v3322.x) + ((v3323 * v3328) - (v3324 * v3327)));
						let v3333 = colliders_[v3320 + 2u];
						var v3334 = 0f;
						var v3335 = 0f;
						var v3336 = 0f;
						if (!(bitcast<f32>(v3333.z) == 0f)) {
							let v3337 = colliders_[v3320 + 19u];
							let v3338 = bitcast<f32>(v3337.z);
							let v3339 = bitcast<f32>(v3337.w);
							let v3340 = colliders_[v3320 + 20u];
							let v3341 = bitcast<f32>(v3340.x);
							let v3342 = (((v3327 * v3338) + (v3328 * v3339)) + (v3329 * v3341));
							let v3343 = bitcast<f32>(v3340.y);
							let v3344 = bitcast<f32>(v3340.z);
							let v3345 = bitcast<f32>(v3340.w);
							let v3346 = (((v3327 * v3343) + (v3328 * v3344)) + (v3329 * v3345));
							let v3347 = colliders_[v3320 + 21u];
							let v3348 = bitcast<f32>(v3347.x);
							let v3349 = bitcast<f32>(v3347.y);
							let v3350 = bitcast<f32>(v3347.z);
							let v3351 = (((v3327 * v3348) + (v3328 * v3349)) + (v3329 * v3350));
							let v3352 = colliders_[v3320 + 2u];
							let v3353 = bitcast<f32>(v3352.w);
							let v3354 = colliders_[v3320];
							let v3355 = v3354.z + v2090;
							let v3356 = pool_[v3355];
							let v3357 = bitcast<f32>(v3356.x);
							let v3358 = bitcast<f32>(v3356.y);
							let v3359 = bitcast<f32>(v3356.z);
							let v3360 = pool_[v3355 + 1u];
							let v3361 = bitcast<f32>(v3360.x);
							let v3362 = bitcast<f32>(v3360.y);
							let v3363 = bitcast<f32>(v3360.z);
							let v3364 = pool_[v3355 + 2u];
							let v3365 = bitcast<f32>(v3364.x);
							let v3366 = bitcast<f32>(v3364.y);
							let v3367 = bitcast<f32>(v3364.z);
							var v3368 = v3357;
							var v3369 = v3358;
							var v3370 = v3359;
							var v3371 = v3361;
							var v3372 = v3362;
							var v3373 = v3363;
							var v3374 = v3365;
							var v3375 = v3366;
							var v3376 = v3367;
							if (!(v3353 == 0f)) {
								let v3377 = colliders_[v3320 + 2u];
								let v3378 = v3377.x + v2090;
								let v3379 = pool_[v3378];
								let v3380 = pool_[v3378 + 1u];
								let v3381 = pool_[v3378 + 2u];
								v3368 = (v3357 - (v3353 * bitcast<f32>(v3379.x)));
								v3369 = (v3358 - (v3353 * bitcast<f32>(v3379.y)));
								v3370 = (v3359 - (v3353 * bitcast<f32>(v3379.z)));
								v3371 = (v3361 - (v3353 * bitcast<f32>(v3380.x)));
								v3372 = (v3362 - (v3353 * bitcast<f32>(v3380.y)));
								v3373 = (v3363 - (v3353 * bitcast<f32>(v3380.z)));
								v3374 = (v3365 - (v3353 * bitcast<f32>(v3381.x)));
								v3375 = (v3366 - (v3353 * bitcast<f32>(v3381.y)));
								v3376 = (v3367 - (v3353 * bitcast<f32>(v3381.z)));
							}
							let v3382 = colliders_[v3320 + 7u];
							let v3383 = colliders_[v3320 + 8u];
							let v3384 = colliders_[v3320 + 9u];
							let v3385 = (((v3342 * bitcast<f32>(v3382.y)) + (v3346 * bitcast<f32>(v3383.x))) + (v3351 * bitcast<f32>(v3383.w)));
							let v3386 = (((v3342 * bitcast<f32>(v3382.z)) + (v3346 * bitcast<f32>(v3383.y))) + (v3351 * bitcast<f32>(v3384.x)));
							let v3387 = (((v3342 * bitcast<f32>(v3382.w)) + (v3346 * bitcast<f32>(v3383.z))) + (v3351 * bitcast<f32>(v3384.y)));
							let v3388 = (v3371 - v3368);
							let v3389 = (v3372 - v3369);
							let v3390 = (v3373 - v3370);
							let v3391 = (v3374 - v3368);
							let v3392 = (v3375 - v3369);
							let v3393 = (v3376 - v3370);
							let v3394 = ((v3389 * v3393) - (v3390 * v3392));
							let v3395 = ((v3390 * v3391) - (v3388 * v3393));
							let v3396 = ((v3388 * v3392) - (v3389 * v3391));
							let v3397 = (v3368 - v3385);
							let v3398 = (v3369 - v3386);
							let v3399 = (v3370 - v3387);
							let v3400 = (v3371 - v3385);
							let v3401 = (v3372 - v3386);
							let v3402 = (v3373 - v3387);
							let v3403 = (v3374 - v3385);
							let v3404 = (v3375 - v3386);
							let v3405 = (v3376 - v3387);
							let v3406 = max(((v3396 * ((v3400 * v3404) - (v3403 * v3401))) + ((v3394 * ((v3401 * v3405) - (v3404 * v3402))) + (v3395 * ((v3403 * v3402) - (v3400 * v3405))))), 1e-30f);
							let v3407 = max(((v3396 * ((v3403 * v3398) - (v3397 * v3404))) + ((v3394 * ((v3404 * v3399) - (v3398 * v3405))) + (v3395 * ((v3397 * v3405) - (v3403 * v3399))))), 1e-30f);
							let v3408 = max(((v3396 * ((v3397 * v3401) - (v3400 * v3398))) + ((v3394 * ((v3398 * v3402) - (v3401 * v3399))) + (v3395 * ((v3400 * v3399) - (v3397 * v3402))))), 1e-30f);
							let v3409 = (1f / (v3408 + (v3406 + v3407)));
							let v3410 = (v3406 * v3409);
							let v3411 = (v3407 * v3409);
							let v3412 = (v3408 * v3409);
							let v3413 = colliders_[v3320 + 2u];
							let v3414 = v3413.x + v2090;
							let v3415 = pool_[v3414];
							let v3416 = pool_[v3414 + 1u];
							let v3417 = pool_[v3414 + 2u];
							let v3418 = ((bitcast<f32>(v3417.x) * v3412) + ((bitcast<f32>(v3415.x) * v3410) + (bitcast<f32>(v3416.x) * v3411)));
							let v3419 = ((bitcast<f32>(v3417.y) * v3412) + ((bitcast<f32>(v3415.y) * v3410) + (bitcast<f32>(v3416.y) * v3411)));
							let v3420 = ((bitcast<f32>(v3417.z) * v3412) + ((bitcast<f32>(v3415.z) * v3410) + (bitcast<f32>(v3416.z) * v3411)));
							let v3421 = colliders_[v3320 + 5u];
							let v3422 = colliders_[v3320 + 6u];
							let v3423 = (((bitcast<f32>(v3421.x) * v3418) + (bitcast<f32>(v3421.w) * v3419)) + (v3420 * bitcast<f32>(v3422.z)));
							let v3424 = (((bitcast<f32>(v3421.y) * v3418) + (bitcast<f32>(v3422.x) * v3419)) + (v3420 * bitcast<f32>(v3422.w)));
							let v3425 = (((bitcast<f32>(v3421.z) * v3418) + (bitcast<f32>(v3422.y) * v3419)) + (v3420 * bitcast<f32>(v3382.x)));
							v3334 = (((v3341 * v3423) + (v3345 * v3424)) + (v3350 * v3425));
							v3335 = (((v3339 * v3423) + (v3344 * v3424)) + (v3349 * v3425));
							v3336 = (((v3338 * v3423) + (v3343 * v3424)) + (v3348 * v3425));
						}
						let v3426 = (v2072 - (v3330 + v3336));
						let v3427 = (v2071 - (v3331 + v3335));
						let v3428 = (v2070 - (v3332 + v3334));
						let v3429 = (((v2084 * v3426) + (v2085 * v3427)) + (v2086 * v3428));
						var v3430 = v2070;
						var v3431 = v2071;
						var v3432 = v2072;
						if (!(v3429 >= 0f)) {
							let v3433 = colliders_[v3320 + 24u];
							let v3434 = ((max(bitcast<f32>(v3433.y), 0f) + 1f) * (-v3429));
							let v3435 = (v3426 - (v2084 * v3429));
							let v3436 = (v3427 - (v2085 * v3429));
							let v3437 = (v3428 - (v2086 * v3429));
							let v3438 = (max(bitcast<f32>(v3433.x), 0f) * v3434);
							let v3439 = ((v3437 * v3437) + ((v3435 * v3435) + (v3436 * v3436)));
							var v3440 = v3435;
							var v3441 = v3436;
							var v3442 = v3437;
							if (v3439 > (v3438 * v3438)) {
								let v3443 = (v3438 * inverseSqrt(v3439));
								v3440 = (v3435 * v3443);
								v3441 = (v3436 * v3443);
								v3442 = (v3437 * v3443);
							}
							let v3444 = ((v2084 * v3434) - v3440);
							let v3445 = ((v2085 * v3434) - v3441);
							let v3446 = ((v2086 * v3434) - v3442);
							let v3447 = (v2072 + v3444);
							let v3448 = (v2071 + v3445);
							let v3449 = (v2070 + v3446);
							let v3450 = (((v3444 * v3444) + (v3445 * v3445)) + (v3446 * v3446));
							if (!(v3450 == 0f)) {
								let v3451 = colliders_[v3320 + 24u];
								let v3452 = bitcast<f32>(v3451.z);
								if (!(v3452 == 0f)) {
									let v3453 = (1f / v3452);
									let v3454 = (((v3329 * v3445) - (v3328 * v3446)) * v3453);
									let v3455 = (((v3327 * v3446) - (v3329 * v3444)) * v3453);
									let v3456 = (((v3328 * v3444) - (v3327 * v3445)) * v3453);
									let v3457 = v2051 * 2u + v3319 * 31u;
									let v3458 = wide_from_float(min(max((v3444 * (-16777216f)), (-1e+15f)), 1e+15f));
									let v3459 = u32(atomicAdd(&impulse_sums_[v3457 * 2u], u32(v3458.x)));
									let v3460 = (u32((v3459 > (v3458.x ^ 4294967295u))) + vec2u(v3458.y >> 0u, 0u).x);
									if (v3460 != 0u) {
										atomicAdd(&impulse_sums_[v3457 * 2u + 1u], u32(v3460));
									}
									let v3461 = wide_from_float(min(max((v3445 * (-16777216f)), (-1e+15f)), 1e+15f));
									let v3462 = u32(atomicAdd(&impulse_sums_[v3457 * 2u + 2u], u32(v3461.x)));
									let v3463 = (u32((v3462 > (v3461.x ^ 4294967295u))) + vec2u(v3461.y >> 0u, 0u).x);
									if (v3463 != 0u) {
										atomicAdd(&impulse_sums_[v3457 * 2u + 3u], u32(v3463));
									}
									let v3464 = wide_from_float(min(max((v3446 * (-16777216f)), (-1e+15f)), 1e+15f));
									let v3465 = u32(atomicAdd(&impulse_sums_[v3457 * 2u + 4u], u32(v3464.x)));
									let v3466 = (u32((v3465 > (v3464.x ^ 4294967295u))) + vec2u(v3464.y >> 0u, 0u).x);
									if (v3466 != 0u) {
										atomicAdd(&impulse_sums_[v3457 * 2u + 5u], u32(v3466));
									}
									let v3467 = wide_from_float(min(max((v3454 * 16777216f), (-1e+15f)), 1e+15f));
									let v3468 = u32(atomicAdd(&impulse_sums_[v3457 * 2u + 6u], u32(v3467.x)));
									let v3469 = (u32((v3468 > (v3467.x ^ 4294967295u))) + vec2u(v3467.y >> 0u, 0u).x);
									if (v3469 != 0u) {
										atomicAdd(&impulse_sums_[v3457 * 2u + 7u], u32(v3469));
									}
									let v3470 = wide_from_float(min(max((v3455 * 16777216f), (-1e+15f)), 1e+15f));
									let v3471 = u32(atomicAdd(&impulse_sums_[v3457 * 2u + 8u], u32(v3470.x)));
									let v3472 = (u32((v3471 > (v3470.x ^ 4294967295u))) + vec2u(v3470.y >> 0u, 0u).x);
									if (v3472 != 0u) {
										atomicAdd(&impulse_sums_[v3457 * 2u + 9u], u32(v3472));
									}
									let v3473 = wide_from_float(min(max((v3456 * 16777216f), (-1e+15f)), 1e+15f));
									let v3474 = u32(atomicAdd(&impulse_sums_[v3457 * 2u + 10u], u32(v3473.x)));
									let v3475 = (u32((v3474 > (v3473.x ^ 4294967295u))) + vec2u(v3473.y >> 0u, 0u).x);
									if (v3475 != 0u) {
										atomicAdd(&impulse_sums_[v3457 * 2u + 11u], u32(v3475));
									}
								}
								let v3476 = inverseSqrt((v3450 + 1e-30f));
								let v3477 = colliders_[v3320 + 24u];
								if (v3477.w != 4294967295u) {
									let v3478 = (v3446 * v3476);
									let v3479 = (v3445 * v3476);
									let v3480 = (v3444 * v3476);
									let v3481 = v2052 * 2u + v3477.w * 77u;
									let v3482 = bodies_[v3481 + 4u];
									let v3483 = bodies_[v3481 + 5u];
									let v3484 = (v2087 - bitcast<f32>(v3482.y));
									let v3485 = (v2088 - bitcast<f32>(v3483.x));
									let v3486 = (v2089 - bitcast<f32>(v3483.y));
									let v3487 = ((v3478 * v3485) - (v3479 * v3486));
									let v3488 = ((v3480 * v3486) - (v3478 * v3484));
									let v3489 = ((v3479 * v3484) - (v3480 * v3485));
									let v3490 = bodies_[v3481 + 66u];
									let v3491 = bodies_[v3481 + 67u];
									let v3492 = bodies_[v3481 + 68u];
									let v3493 = bodies_[v3481 + 69u];
									let v3494 = bodies_[v3481 + 70u];
									let v3495 = ((v3487 * (((bitcast<f32>(v3490.y) * v3487) + (v3488 * bitcast<f32>(v3492.x))) + (v3489 * bitcast<f32>(v3493.y)))) + (v3488 * (((bitcast<f32>(v3491.x) * v3487) + (v3488 * bitcast<f32>(v3492.y))) + (v3489 * bitcast<f32>(v3494.x)))));
									let v3496 = v2051 * 2u + v3319 * 31u;
									let v3497 = ((bitcast<f32>(v3490.x) + (v3495 + (v3489 * (((v3487 * bitcast<f32>(v3491.y)) + (v3488 * bitcast<f32>(v3493.x))) + (v3489 * bitcast<f32>(v3494.y)))))) * 16777216f);
									let v3498 = wide_from_float(min(max(v3497, (-1e+15f)), 1e+15f));
									let v3499 = u32(atomicAdd(&impulse_sums_[v3496 * 2u + 12u], u32(v3498.x)));
									let v3500 = (u32((v3499 > (v3498.x ^ 4294967295u))) + vec2u(v3498.y >> 0u, 0u).x);
									if (v3500 != 0u) {
										atomicAdd(&impulse_sums_[v3496 * 2u + 13u], u32(v3500));
									}
								}
							}
							v3430 = v3449;
							v3431 = v3448;
							v3432 = v3447;
						}
						let v3501 = v2046 + v2083 * 27u;
						let v3502 = colliders_[v3501 + 22u];
						let v3503 = bitcast<f32>(v3502.z);
						let v3504 = bitcast<f32>(v3502.w);
						let v3505 = colliders_[v3501 + 23u];
						let v3506 = bitcast<f32>(v3505.x);
						let v3507 = bitcast<f32>(v3505.y);
						let v3508 = bitcast<f32>(v3505.z);
						let v3509 = bitcast<f32>(v3505.w);
						let v3510 = colliders_[v3501 + 2u];
						let v3511 = colliders_[v3501 + 24u];
						let v3512 = ((v3511.w == 4294967295u) & ((bitcast<f32>(v3510.z) + ((((v3503 * v3503) + (v3504 * v3504)) + (v3506 * v3506)) + (((v3507 * v3507) + (v3508 * v3508)) + (v3509 * v3509)))) == 0f));
						var v3513 = 1u;
						var v3514 = false;
						var v3515 = v2076;
						if (!v3512) {
							let v3516 = colliders_[v3501 + 26u];
							let v3517 = bitcast<f32>(v3516.y);
							let v3518 = bitcast<f32>(v3516.z);
							let v3519 = bitcast<f32>(v3516.w);
							let v3520 = (((v3517 * v3517) + (v3518 * v3518)) + (v3519 * v3519));
							var v3521 = 1u;
							var v3522 = false;
							var v3523 = v2076;
							if (!((v3520 > 0f) & (sqrt(v3520) == 3e+38f))) {
								v3521 = 0u;
								v3522 = true;
								v3523 = v2083;
							}
							v3513 = v3521;
							v3514 = v3522;
							v3515 = v3523;
						}
						v3310 = v3513;
						v3311 = v3514;
						v3312 = v3430;
						v3313 = v3431;
						v3314 = v3432;
						v3315 = v2089;
						v3316 = v2088;
						v3317 = v2087;
						v3318 = v3515;
					}
					var v3524 = u32();
					var v3525 = v3310;
					var v3526 = true;
					if v3311 {
						let v3527 = (v2069 + 1u);
						v3524 = v3527;
						v3525 = 2u;
						v3526 = (v3527 == 4u);
					}
					if v3526 {
						v2061 = v3525;
						v2062 = v3312;
						v2063 = v3313;
						v2064 = v3314;
						v2065 = v3315;
						v2066 = v3316;
						v2067 = v3317;
						v2068 = v3318;
						break;
					}
					else {
						v2053 = v3524;
						v2054 = v3312;
						v2055 = v3313;
						v2056 = v3314;
						v2057 = v3315;
						v2058 = v3316;
						v2059 = v3317;
						v2060 = v3318;
						continue;
					}
				}
				var v3528 = v2062;
				var v3529 = v2063;
				var v3530 = v2064;
				var v3531 = v2065;
				var v3532 = v2066;
				var v3533 = v2067;
				if (!select((v2068 == 4294967295u), true, (v2061 != 2u))) {
					var v3534 = v2062;
					var v3535 = v2063;
					var v3536 = v2064;
					var v3537 = v2065;
					var v3538 = v2066;
					var v3539 = v2067;
					if v37 {
						let v3540 = bitcast<f32>(signature_[6u].z);
						let v3541 = bitcast<f32>(signature_[6u].w);
						let v3542 = bitcast<f32>(signature_[7u].x);
						let v3543 = (((v3540 * v3540) + (v3541 * v3541)) + (v3542 * v3542));
						var v3544 = f32();
						var v3545 = f32();
						var v3546 = f32();
						var v3547 = f32();
						var v3548 = f32();
						var v3549 = f32();
						var v3550 = f32();
						var v3551 = f32();
						var v3552 = f32();
						var v3553 = true;
						if (!((abs(v34) * v3543) < 1e-20f)) {
							let v3554 = sqrt(v3543);
							let v3555 = (v3554 * (-v34));
							let v3556 = (1f / v3554);
							let v3557 = (v3540 * v3556);
							let v3558 = (v3541 * v3556);
							let v3559 = (v3542 * v3556);
							let v3560 = (abs(v3555) < 0.03f);
							var v3561 = f32();
							var v3562 = true;
							if (!v3560) {
								v3561 = sin(v3555);
								v3562 = false;
							}
							var v3563 = v3561;
							if v3562 {
								v3563 = (v3555 * (1f - ((v3555 * v3555) / 6f)));
							}
							let v3564 = select((1f - cos(v3555)), (v3555 * (v3563 * 0.5f)), v3560);
							let v3565 = bitcast<f32>(signature_[2u].w);
							let v3566 = bitcast<f32>(signature_[3u].x);
							let v3567 = bitcast<f32>(signature_[3u].y);
							let v3568 = ((v3558 * v3567) - (v3559 * v3566));
							let v3569 = ((v3559 * v3565) - (v3557 * v3567));
							let v3570 = ((v3557 * v3566) - (v3558 * v3565));
							let v3571 = bitcast<f32>(signature_[3u].z);
							let v3572 = bitcast<f32>(signature_[3u].w);
							let v3573 = bitcast<f32>(signature_[4u].x);
							let v3574 = ((v3558 * v3573) - (v3559 * v3572));
							let v3575 = ((v3559 * v3571) - (v3557 * v3573));
							let v3576 = ((v3557 * v3572) - (v3558 * v3571));
							let v3577 = bitcast<f32>(signature_[4u].y);
							let v3578 = bitcast<f32>(signature_[4u].z);
							let v3579 = bitcast<f32>(signature_[4u].w);
							let v3580 = ((v3558 * v3579) - (v3559 * v3578));
							let v3581 = ((v3559 * v3577) - (v3557 * v3579));
							let v3582 = ((v3557 * v3578) - (v3558 * v3577));
							v3544 = ((v3579 + (v3563 * v3582)) + (v3564 * ((v3557 * v3581) - (v3558 * v3580))));
							v3545 = ((v3578 + (v3563 * v3581)) + (v3564 * ((v3559 * v3580) - (v3557 * v3582))));
							v3546 = ((v3577 + (v3563 * v3580)) + (v3564 * ((v3558 * v3582) - (v3559 * v3581))));
							v3547 = ((v3573 + (v3563 * v3576)) + (v3564 * ((v3557 * v3575) - (v3558 * v3574))));
							v3548 = ((v3572 + (v3563 * v3575)) + (v3564 * ((v3559 * v3574) - (v3557 * v3576))));
							v3549 = ((v3571 + (v3563 * v3574)) + (v3564 * ((v3558 * v3576) - (v3559 * v3575))));
							v3550 = ((v3565 + (v3563 * v3568)) + (v3564 * ((v3558 * v3570) - (v3559 * v3569))));
							v3551 = ((v3566 + (v3563 * v3569)) + (v3564 * ((v3559 * v3568) - (v3557 * v3570))));
							v3552 = ((v3567 + (v3563 * v3570)) + (v3564 * ((v3557 * v3569) - (v3558 * v3568))));
							v3553 = false;
						}
						var v3583 = v3552;
						var v3584 = v3551;
						var v3585 = v3550;
						var v3586 = v3549;
						var v3587 = v3548;
						var v3588 = v3547;
						var v3589 = v3546;
						var v3590 = v3545;
						var v3591 = v3544;
						if v3553 {
							v3583 = bitcast<f32>(signature_[3u].y);
							v3584 = bitcast<f32>(signature_[3u].x);
							v3585 = bitcast<f32>(signature_[2u].w);
							v3586 = bitcast<f32>(signature_[3u].z);
							v3587 = bitcast<f32>(signature_[3u].w);
							v3588 = bitcast<f32>(signature_[4u].x);
							v3589 = bitcast<f32>(signature_[4u].y);
							v3590 = bitcast<f32>(signature_[4u].z);
							v3591 = bitcast<f32>(signature_[4u].w);
						}
						let v3592 = bitcast<f32>(signature_[5u].w);
						let v3593 = bitcast<f32>(signature_[6u].x);
						let v3594 = bitcast<f32>(signature_[6u].y);
						let v3595 = (bitcast<f32>(signature_[5u].x) - (v34 * v3592));
						let v3596 = (bitcast<f32>(signature_[5u].y) - (v34 * v3593));
						let v3597 = (bitcast<f32>(signature_[5u].z) - (v34 * v3594));
						let v3598 = (v2067 - v3595);
						let v3599 = (v2066 - v3596);
						let v3600 = (v2065 - v3597);
						let v3601 = (((v3585 * v3598) + (v3584 * v3599)) + (v3583 * v3600));
						let v3602 = (((v3586 * v3598) + (v3587 * v3599)) + (v3588 * v3600));
						let v3603 = (((v3589 * v3598) + (v3590 * v3599)) + (v3591 * v3600));
						let v3604 = max((bitcast<f32>(signature_[7u].y) - v2034), 0f);
						let v3605 = max((bitcast<f32>(signature_[7u].z) - v2034), 0f);
						let v3606 = max((bitcast<f32>(signature_[7u].w) - v2034), 0f);
						var v3607 = v2062;
						var v3608 = v2063;
						var v3609 = v2064;
						var v3610 = v2065;
						var v3611 = v2066;
						var v3612 = v2067;
						if ((!(abs(v3603) <= v3606)) | ((!(abs(v3601) <= v3604)) | (!(abs(v3602) <= v3605)))) {
							let v3613 = min(max(v3601, (-v3604)), v3604);
							let v3614 = min(max(v3602, (-v3605)), v3605);
							let v3615 = min(max(v3603, (-v3606)), v3606);
							let v3616 = ((v3589 * v3615) + ((v3585 * v3613) + (v3586 * v3614)));
							let v3617 = ((v3590 * v3615) + ((v3584 * v3613) + (v3587 * v3614)));
							let v3618 = ((v3591 * v3615) + ((v3583 * v3613) + (v3588 * v3614)));
							let v3619 = (v3592 + ((v3541 * v3618) - (v3542 * v3617)));
							let v3620 = (v3593 + ((v3542 * v3616) - (v3540 * v3618)));
							let v3621 = (v3594 + ((v3540 * v3617) - (v3541 * v3616)));
							let v3622 = (v2064 - v3619);
							let v3623 = (v2063 - v3620);
							let v3624 = (v2062 - v3621);
							let v3625 = (select((-0f), 1f, (v3613 == v3601)) * ((v3583 * v3624) + ((v3585 * v3622) + (v3584 * v3623))));
							let v3626 = (select((-0f), 1f, (v3614 == v3602)) * ((v3588 * v3624) + ((v3586 * v3622) + (v3587 * v3623))));
							let v3627 = (select((-0f), 1f, (v3615 == v3603)) * ((v3591 * v3624) + ((v3589 * v3622) + (v3590 * v3623))));
							v3607 = (v3621 + ((v3591 * v3627) + ((v3583 * v3625) + (v3588 * v3626))));
							v3608 = (v3620 + ((v3590 * v3627) + ((v3584 * v3625) + (v3587 * v3626))));
							v3609 = (v3619 + ((v3589 * v3627) + ((v3585 * v3625) + (v3586 * v3626))));
							v3610 = (v3597 + v3618);
							v3611 = (v3596 + v3617);
							v3612 = (v3595 + v3616);
						}
						v3534 = v3607;
						v3535 = v3608;
						v3536 = v3609;
						v3537 = v3610;
						v3538 = v3611;
						v3539 = v3612;
					}
					v3528 = v3534;
					v3529 = v3535;
					v3530 = v3536;
					v3531 = v3537;
					v3532 = v3538;
					v3533 = v3539;
				}
				v2028 = v3528;
				v2029 = v3529;
				v2030 = v3530;
				v2031 = v3531;
				v2032 = v3532;
				v2033 = v3533;
			}
			let v3628 = (v35 * 1.1f);
			let v3629 = stack[131u];
			var v3630 = v2028;
			var v3631 = v2029;
			var v3632 = v2030;
			if (!select((bitcast<f32>(v3629) > v3628), true, v1579)) {
				var v3633 = u32();
				var v3634 = f32();
				var v3635 = f32();
				var v3636 = f32();
				var v3637 = f32();
				var v3638 = f32();
				var v3639 = f32();
				var v3640 = f32();
				var v3641 = f32();
				var v3642 = true;
				if v37 {
					let v3643 = (v23 + v34);
					let v3644 = bitcast<f32>(signature_[6u].z);
					let v3645 = bitcast<f32>(signature_[6u].w);
					let v3646 = bitcast<f32>(signature_[7u].x);
					let v3647 = (((v3644 * v3644) + (v3645 * v3645)) + (v3646 * v3646));
					let v3648 = abs(v3643);
					var v3649 = f32();
					var v3650 = f32();
					var v3651 = f32();
					var v3652 = f32();
					var v3653 = f32();
					var v3654 = f32();
					var v3655 = f32();
					var v3656 = f32();
					var v3657 = f32();
					var v3658 = f32();
					var v3659 = f32();
					var v3660 = f32();
					var v3661 = f32();
					var v3662 = f32();
					var v3663 = f32();
					var v3664 = true;
					if (!((v3648 * v3647) < 1e-20f)) {
						let v3665 = sqrt(v3647);
						let v3666 = (v3665 * (-v3643));
						let v3667 = (1f / v3665);
						let v3668 = (v3644 * v3667);
						let v3669 = (v3645 * v3667);
						let v3670 = (v3646 * v3667);
						let v3671 = (abs(v3666) < 0.03f);
						var v3672 = f32();
						var v3673 = true;
						if (!v3671) {
							v3672 = sin(v3666);
							v3673 = false;
						}
						var v3674 = v3672;
						if v3673 {
							v3674 = (v3666 * (1f - ((v3666 * v3666) / 6f)));
						}
						let v3675 = select((1f - cos(v3666)), (v3666 * (v3674 * 0.5f)), v3671);
						let v3676 = bitcast<f32>(signature_[2u].w);
						let v3677 = bitcast<f32>(signature_[3u].x);
						let v3678 = bitcast<f32>(signature_[3u].y);
						let v3679 = ((v3669 * v3678) - (v3670 * v3677));
						let v3680 = ((v3670 * v3676) - (v3668 * v3678));
						let v3681 = ((v3668 * v3677) - (v3669 * v3676));
						let v3682 = bitcast<f32>(signature_[3u].z);
						let v3683 = bitcast<f32>(signature_[3u].w);
						let v3684 = bitcast<f32>(signature_[4u].x);
						let v3685 = ((v3669 * v3684) - (v3670 * v3683));
						let v3686 = ((v3670 * v3682) - (v3668 * v3684));
						let v3687 = ((v3668 * v3683) - (v3669 * v3682));
						let v3688 = bitcast<f32>(signature_[4u].y);
						let v3689 = bitcast<f32>(signature_[4u].z);
						let v3690 = bitcast<f32>(signature_[4u].w);
						let v3691 = ((v3669 * v3690) - (v3670 * v3689));
						let v3692 = ((v3670 * v3688) - (v3668 * v3690));
						let v3693 = ((v3668 * v3689) - (v3669 * v3688));
						v3649 = ((v3690 + (v3674 * v3693)) + (v3675 * ((v3668 * v3692) - (v3669 * v3691))));
						v3650 = ((v3689 + (v3674 * v3692)) + (v3675 * ((v3670 * v3691) - (v3668 * v3693))));
						v3651 = ((v3688 + (v3674 * v3691)) + (v3675 * ((v3669 * v3693) - (v3670 * v3692))));
						v3652 = ((v3684 + (v3674 * v3687)) + (v3675 * ((v3668 * v3686) - (v3669 * v3685))));
						v3653 = ((v3683 + (v3674 * v3686)) + (v3675 * ((v3670 * v3685) - (v3668 * v3687))));
						v3654 = ((v3682 + (v3674 * v3685)) + (v3675 * ((v3669 * v3687) - (v3670 * v3686))));
						v3655 = ((v3676 + (v3674 * v3679)) + (v3675 * ((v3669 * v3681) - (v3670 * v3680))));
						v3656 = ((v3677 + (v3674 * v3680)) + (v3675 * ((v3670 * v3679) - (v3668 * v3681))));
						v3657 = ((v3678 + (v3674 * v3681)) + (v3675 * ((v3668 * v3680) - (v3669 * v3679))));
						v3658 = v3682;
						v3659 = v3683;
						v3660 = v3684;
						v3661 = v3688;
						v3662 = v3689;
						v3663 = v3690;
						v3664 = false;
					}
					var v3694 = v3663;
					var v3695 = v3662;
					var v3696 = v3661;
					var v3697 = v3660;
					var v3698 = v3659;
					var v3699 = v3658;
					var v3700 = v3657;
					var v3701 = v3656;
					var v3702 = v3655;
					var v3703 = v3654;
					var v3704 = v3653;
					var v3705 = v3652;
					var v3706 = v3651;
					var v3707 = v3650;
					var v3708 = v3649;
					if v3664 {
						let v3709 = bitcast<f32>(signature_[3u].z);
						let v3710 = bitcast<f32>(signature_[3u].w);
						let v3711 = bitcast<f32>(signature_[4u].x);
						let v3712 = bitcast<f32>(signature_[4u].y);
						let v3713 = bitcast<f32>(signature_[4u].z);
						let v3714 = bitcast<f32>(signature_[4u].w);
						v3694 = v3714;
						v3695 = v3713;
						v3696 = v3712;
						v3697 = v3711;
						v3698 = v3710;
						v3699 = v3709;
						v3700 = bitcast<f32>(signature_[3u].y);
						v3701 = bitcast<f32>(signature_[3u].x);
						v3702 = bitcast<f32>(signature_[2u].w);
						v3703 = v3709;
						v3704 = v3710;
						v3705 = v3711;
						v3706 = v3712;
						v3707 = v3713;
						v3708 = v3714;
					}
					let v3715 = (v12 - (bitcast<f32>(signature_[5u].x) - (v3643 * bitcast<f32>(signature_[5u].w))));
					let v3716 = (v13 - (bitcast<f32>(signature_[5u].y) - (v3643 * bitcast<f32>(signature_[6u].x))));
					let v3717 = (v14 - (bitcast<f32>(signature_[5u].z) - (v3643 * bitcast<f32>(signature_[6u].y))));
					let v3718 = (((v3702 * v3715) + (v3701 * v3716)) + (v3700 * v3717));
					let v3719 = (((v3703 * v3715) + (v3704 * v3716)) + (v3705 * v3717));
					let v3720 = (((v3706 * v3715) + (v3707 * v3716)) + (v3708 * v3717));
					let v3721 = (bitcast<f32>(signature_[7u].y) - v3628);
					let v3722 = (bitcast<f32>(signature_[7u].z) - v3628);
					let v3723 = (bitcast<f32>(signature_[7u].w) - v3628);
					var v3724 = 0u;
					if (max(max((abs(v3718) - v3721), (abs(v3719) - v3722)), (abs(v3720) - v3723)) > 0f) {
						let v3725 = ((((select(0u, 2u, (v3719 > v3722)) | u32((v3719 < (-v3722)))) << 2u) | (select(0u, 2u, (v3718 > v3721)) | u32((v3718 < (-v3721))))) | ((select(0u, 2u, (v3720 > v3723)) | u32((v3720 < (-v3723)))) << 4u));
						v3724 = v3725;
					}
					v3633 = v3724;
					v3634 = v3699;
					v3635 = v3698;
					v3636 = v3697;
					v3637 = v3696;
					v3638 = v3695;
					v3639 = v3694;
					v3640 = v3643;
					v3641 = v3648;
					v3642 = false;
				}
				var v3726 = v3641;
				var v3727 = v3640;
				var v3728 = v3639;
				var v3729 = v3638;
				var v3730 = v3637;
				var v3731 = v3636;
				var v3732 = v3635;
				var v3733 = v3634;
				var v3734 = v3633;
				if v3642 {
					let v3735 = (v23 + v34);
					v3726 = abs(v3735);
					v3727 = v3735;
					v3728 = bitcast<f32>(signature_[4u].w);
					v3729 = bitcast<f32>(signature_[4u].z);
					v3730 = bitcast<f32>(signature_[4u].y);
					v3731 = bitcast<f32>(signature_[4u].x);
					v3732 = bitcast<f32>(signature_[3u].w);
					v3733 = bitcast<f32>(signature_[3u].z);
					v3734 = 0u;
				}
				let v3736 = (v3734 != 0u);
				let v3737 = bitcast<f32>(signature_[6u].z);
				let v3738 = bitcast<f32>(signature_[6u].w);
				let v3739 = bitcast<f32>(signature_[7u].x);
				let v3740 = (((v3737 * v3737) + (v3738 * v3738)) + (v3739 * v3739));
				let v3741 = (!((v3726 * v3740) < 1e-20f));
				let v3742 = sqrt(v3740);
				let v3743 = (v3742 * (-v3727));
				let v3744 = (1f / v3742);
				let v3745 = (v3737 * v3744);
				let v3746 = (v3738 * v3744);
				let v3747 = (v3739 * v3744);
				let v3748 = (abs(v3743) < 0.03f);
				let v3749 = bitcast<f32>(signature_[2u].w);
				let v3750 = bitcast<f32>(signature_[3u].x);
				let v3751 = bitcast<f32>(signature_[3u].y);
				let v3752 = ((v3751 * v3746) - (v3750 * v3747));
				let v3753 = ((v3749 * v3747) - (v3751 * v3745));
				let v3754 = ((v3750 * v3745) - (v3749 * v3746));
				let v3755 = ((v3746 * v3731) - (v3747 * v3732));
				let v3756 = ((v3733 * v3747) - (v3745 * v3731));
				let v3757 = ((v3745 * v3732) - (v3733 * v3746));
				let v3758 = ((v3746 * v3728) - (v3747 * v3729));
				let v3759 = ((v3747 * v3730) - (v3745 * v3728));
				let v3760 = ((v3745 * v3729) - (v3746 * v3730));
				let v3761 = (v12 - (bitcast<f32>(signature_[5u].x) - (v3727 * bitcast<f32>(signature_[5u].w))));
				let v3762 = (v13 - (bitcast<f32>(signature_[5u].y) - (v3727 * bitcast<f32>(signature_[6u].x))));
				let v3763 = (v14 - (bitcast<f32>(signature_[5u].z) - (v3727 * bitcast<f32>(signature_[6u].y))));
				let v3764 = bitcast<f32>(signature_[7u].y);
				let v3765 = bitcast<f32>(signature_[7u].z);
				let v3766 = bitcast<f32>(signature_[7u].w);
				let v3767 = select(sin(v3743), (v3743 * (1f - ((v3743 * v3743) / 6f))), v3748);
				let v3768 = select((1f - cos(v3743)), (v3743 * (v3767 * 0.5f)), v3748);
				let v3769 = ((v3749 + (v3752 * v3767)) + (((v3746 * v3754) - (v3747 * v3753)) * v3768));
				let v3770 = ((v3750 + (v3753 * v3767)) + (((v3747 * v3752) - (v3745 * v3754)) * v3768));
				let v3771 = ((v3751 + (v3754 * v3767)) + (((v3745 * v3753) - (v3746 * v3752)) * v3768));
				let v3772 = ((v3733 + (v3755 * v3767)) + (((v3746 * v3757) - (v3747 * v3756)) * v3768));
				let v3773 = ((v3732 + (v3756 * v3767)) + (((v3747 * v3755) - (v3745 * v3757)) * v3768));
				let v3774 = ((v3731 + (v3757 * v3767)) + (((v3745 * v3756) - (v3746 * v3755)) * v3768));
				let v3775 = ((v3730 + (v3767 * v3758)) + (v3768 * ((v3746 * v3760) - (v3747 * v3759))));
				let v3776 = ((v3729 + (v3767 * v3759)) + (v3768 * ((v3747 * v3758) - (v3745 * v3760))));
				let v3777 = ((v3728 + (v3767 * v3760)) + (v3768 * ((v3745 * v3759) - (v3746 * v3758))));
				var v3778 = 0u;
				var v3779 = false;
				var v3780 = 0u;
				var v3781 = u32();
				var v3782 = bool();
				loop {
					let v3783 = v3778;
					let v3784 = v3779;
					let v3785 = v3780;
					let v3786 = v3783 * 2u;
					let v3787 = stack[v3786 * 4u + 128u];
					let v3788 = bitcast<f32>(v3787);
					let v3789 = stack[v3786 * 4u + 129u];
					let v3790 = bitcast<f32>(v3789);
					let v3791 = stack[v3786 * 4u + 130u];
					let v3792 = bitcast<f32>(v3791);
					let v3793 = stack[v3786 * 4u + 131u];
					let v3794 = bitcast<f32>(v3793);
					let v3795 = stack[v3786 * 4u + 135u];
					var v3796 = v3785;
					var v3797 = v3784;
					if v3736 {
						var v3798 = v3751;
						var v3799 = v3750;
						var v3800 = v3749;
						var v3801 = v3733;
						var v3802 = v3732;
						var v3803 = v3731;
						var v3804 = v3730;
						var v3805 = v3729;
						var v3806 = v3728;
						if v3741 {
							v3798 = v3771;
							v3799 = v3770;
							v3800 = v3769;
							v3801 = v3772;
							v3802 = v3773;
							v3803 = v3774;
							v3804 = v3775;
							v3805 = v3776;
							v3806 = v3777;
						}
						let v3807 = ((v3763 * v3798) + ((v3762 * v3799) + (v3761 * v3800)));
						let v3808 = (((v3761 * v3801) + (v3762 * v3802)) + (v3763 * v3803));
						let v3809 = (((v3761 * v3804) + (v3762 * v3805)) + (v3763 * v3806));
						var v3810 = v3734;
						var v3811 = v3784;
						var v3812 = v3785;
						var v3813 = u32();
						var v3814 = bool();
						loop {
							let v3815 = v3810;
							let v3816 = v3811;
							let v3817 = v3812;
							let v3818 = countTrailingZeros(v3815);
							let v3819 = select(0f, 1f, (v3818 < 2u));
							let v3820 = select(0f, 1f, ((v3818 & 30u) == 2u));
							let v3821 = select(0f, 1f, (v3818 > 3u));
							let v3822 = ((v3818 & 1u) == 0u);
							let v3823 = select((-v3821), v3821, v3822);
							let v3824 = select((-v3820), v3820, v3822);
							let v3825 = select((-v3819), v3819, v3822);
							let v3826 = ((v3792 * ((v3806 * v3823) + ((v3798 * v3825) + (v3803 * v3824)))) + ((v3788 * ((v3804 * v3823) + ((v3800 * v3825) + (v3801 * v3824)))) + (v3790 * ((v3805 * v3823) + ((v3799 * v3825) + (v3802 * v3824))))));
							let v3827 = ((v3826 < (-0.05f)) & (max(v3794, (((v3766 * v3821) + ((v3764 * v3819) + (v3765 * v3820))) + ((v3809 * v3823) + ((v3807 * v3825) + (v3808 * v3824))))) < v3628));
							let v3828 = select(v3817, v3795, v3827);
							let v3829 = select(v3816, true, v3827);
							let v3830 = ((v3815 + 4294967295u) & v3815);
							if (v3830 == 0u) {
								v3813 = v3828;
								v3814 = v3829;
								break;
							}
							else {
								v3810 = v3830;
								v3811 = v3829;
								v3812 = v3828;
								continue;
							}
						}
						v3796 = v3813;
						v3797 = v3814;
					}
					var v3831 = 0u;
					var v3832 = v3797;
					var v3833 = v3796;
					var v3834 = u32();
					var v3835 = bool();
					loop {
						let v3836 = v3831;
						let v3837 = v3832;
						let v3838 = v3833;
						let v3839 = v3836 * 2u;
						let v3840 = stack[v3839 * 4u + 128u];
						let v3841 = stack[v3839 * 4u + 129u];
						let v3842 = stack[v3839 * 4u + 130u];
						let v3843 = stack[v3839 * 4u + 131u];
						let v3844 = (((((v3788 * bitcast<f32>(v3840)) + (v3790 * bitcast<f32>(v3841))) + (v3792 * bitcast<f32>(v3842))) < (-0.05f)) & (max(v3794, bitcast<f32>(v3843)) < v3628));
						let v3845 = select(v3838, v3795, v3844);
						let v3846 = select(v3837, true, v3844);
						let v3847 = (v3836 + 1u);
						if (v3847 == v134) {
							v3834 = v3845;
							v3835 = v3846;
							break;
						}
						else {
							v3831 = v3847;
							v3832 = v3846;
							v3833 = v3845;
							continue;
						}
					}
					let v3848 = (v3783 + 1u);
					if (v3848 == v134) {
						v3781 = v3834;
						v3782 = v3835;
						break;
					}
					else {
						v3778 = v3848;
						v3779 = v3835;
						v3780 = v3834;
						continue;
					}
				}
				var v3849 = v2028;
				var v3850 = v2029;
				var v3851 = v2030;
				if v3782 {
					let v3852 = (v3781 & 4095u);
					let v3853 = signature_[13u].x;
					let v3854 = v3853 + v3852 * 27u;
					let v3855 = colliders_[v3854 + 22u];
					let v3856 = colliders_[v3854 + 23u];
					let v3857 = bitcast<f32>(v3856.y);
					let v3858 = bitcast<f32>(v3856.z);
					let v3859 = bitcast<f32>(v3856.w);
					let v3860 = colliders_[v3854 + 21u];
					let v3861 = bitcast<f32>(v3860.w);
					let v3862 = bitcast<f32>(v3855.x);
					let v3863 = bitcast<f32>(v3855.y);
					let v3864 = (v12 - v3861);
					let v3865 = (v13 - v3862);
					let v3866 = (v14 - v3863);
					let v3867 = (bitcast<f32>(v3855.z) + ((v3858 * v3866) - (v3859 * v3865)));
					let v3868 = (bitcast<f32>(v3855.w) + ((v3859 * v3864) - (v3857 * v3866)));
					let v3869 = (bitcast<f32>(v3856.x) + ((v3857 * v3865) - (v3858 * v3864)));
					let v3870 = colliders_[v3854 + 2u];
					var v3871 = 0f;
					var v3872 = 0f;
					var v3873 = 0f;
					if (!(bitcast<f32>(v3870.z) == 0f)) {
						let v3874 = colliders_[v3854 + 19u];
						let v3875 = bitcast<f32>(v3874.z);
						let v3876 = bitcast<f32>(v3874.w);
						let v3877 = colliders_[v3854 + 20u];
						let v3878 = bitcast<f32>(v3877.x);
						let v3879 = (((v3864 * v3875) + (v3865 * v3876)) + (v3866 * v3878));
						let v3880 = bitcast<f32>(v3877.y);
						let v3881 = bitcast<f32>(v3877.z);
						let v3882 = bitcast<f32>(v3877.w);
						let v3883 = (((v3864 * v3880) + (v3865 * v3881)) + (v3866 * v3882));
						let v3884 = colliders_[v3854 + 21u];
						let v3885 = bitcast<f32>(v3884.x);
						let v3886 = bitcast<f32>(v3884.y);
						let v3887 = bitcast<f32>(v3884.z);
						let v3888 = (((v3864 * v3885) + (v3865 * v3886)) + (v3866 * v3887));
						let v3889 = colliders_[v3854 + 2u];
						let v3890 = bitcast<f32>(v3889.w);
						let v3891 = colliders_[v3854];
						let v3892 = ((v3781 >> 12u) * 3u);
						let v3893 = v3891.z + v3892;
						let v3894 = pool_[v3893];
						let v3895 = bitcast<f32>(v3894.x);
						let v3896 = bitcast<f32>(v3894.y);
						let v3897 = bitcast<f32>(v3894.z);
						let v3898 = pool_[v3893 + 1u];
						let v3899 = bitcast<f32>(v3898.x);
						let v3900 = bitcast<f32>(v3898.y);
						let v3901 = bitcast<f32>(v3898.z);
						let v3902 = pool_[v3893 + 2u];
						let v3903 = bitcast<f32>(v3902.x);
						let v3904 = bitcast<f32>(v3902.y);
						let v3905 = bitcast<f32>(v3902.z);
						var v3906 = v3895;
						var v3907 = v3896;
						var v3908 = v3897;
						var v3909 = v3899;
						var v3910 = v3900;
						var v3911 = v3901;
						var v3912 = v3903;
						var v3913 = v3904;
						var v3914 = v3905;
						if (!(v3890 == 0f)) {
							let v3915 = colliders_[v3854 + 2u];
							let v3916 = v3915.x + v3892;
							let v3917 = pool_[v3916];
							let v3918 = pool_[v3916 + 1u];
							let v3919 = pool_[v3916 + 2u];
							v3906 = (v3895 - (v3890 * bitcast<f32>(v3917.x)));
							v3907 = (v3896 - (v3890 * bitcast<f32>(v3917.y)));
							v3908 = (v3897 - (v3890 * bitcast<f32>(v3917.z)));
							v3909 = (v3899 - (v3890 * bitcast<f32>(v3918.x)));
							v3910 = (v3900 - (v3890 * bitcast<f32>(v3918.y)));
							v3911 = (v3901 - (v3890 * bitcast<f32>(v3918.z)));
							v3912 = (v3903 - (v3890 * bitcast<f32>(v3919.x)));
							v3913 = (v3904 - (v3890 * bitcast<f32>(v3919.y)));
							v3914 = (v3905 - (v3890 * bitcast<f32>(v3919.z)));
						}
						let v3920 = colliders_[v3854 + 7u];
						let v3921 = colliders_[v3854 + 8u];
						let v3922 = colliders_[v3854 + 9u];
						let v3923 = (((v3879 * bitcast<f32>(v3920.y)) + (v3883 * bitcast<f32>(v3921.x))) + (v3888 * bitcast<f32>(v3921.w)));
						let v3924 = (((v3879 * bitcast<f32>(v3920.z)) + (v3883 * bitcast<f32>(v3921.y))) + (v3888 * bitcast<f32>(v3922.x)));
						let v3925 = (((v3879 * bitcast<f32>(v3920.w)) + (v3883 * bitcast<f32>(v3921.z))) + (v3888 * bitcast<f32>(v3922.y)));
						let v3926 = (v3909 - v3906);
						let v3927 = (v3910 - v3907);
						let v3928 = (v3911 - v3908);
						let v3929 = (v3912 - v3906);
						let v3930 = (v3913 - v3907);
						let v3931 = (v3914 - v3908);
						let v3932 = ((v3927 * v3931) - (v3928 * v3930));
						let v3933 = ((v3928 * v3929) - (v3926 * v3931));
						let v3934 = ((v3926 * v3930) - (v3927 * v3929));
						let v3935 = (v3906 - v3923);
						let v3936 = (v3907 - v3924);
						let v3937 = (v3908 - v3925);
						let v3938 = (v3909 - v3923);
						let v3939 = (v3910 - v3924);
						let v3940 = (v3911 - v3925);
						let v3941 = (v3912 - v3923);
						let v3942 = (v3913 - v3924);
						let v3943 = (v3914 - v3925);
						let v3944 = max(((v3934 * ((v3938 * v3942) - (v3941 * v3939))) + ((v3932 * ((v3939 * v3943) - (v3942 * v3940))) + (v3933 * ((v3941 * v3940) - (v3938 * v3943))))), 1e-30f);
						let v3945 = max(((v3934 * ((v3941 * v3936) - (v3935 * v3942))) + ((v3932 * ((v3942 * v3937) - (v3936 * v3943))) + (v3933 * ((v3935 * v3943) - (v3941 * v3937))))), 1e-30f);
						let v3946 = max(((v3934 * ((v3935 * v3939) - (v3938 * v3936))) + ((v3932 * ((v3936 * v3940) - (v3939 * v3937))) + (v3933 * ((v3938 * v3937) - (v3935 * v3940))))), 1e-30f);
						let v3947 = (1f / (v3946 + (v3944 + v3945)));
						let v3948 = (v3944 * v3947);
						let v3949 = (v3945 * v3947);
						let v3950 = (v3946 * v3947);
						let v3951 = colliders_[v3854 + 2u];
						let v3952 = v3951.x + v3892;
						let v3953 = pool_[v3952];
						let v3954 = pool_[v3952 + 1u];
						let v3955 = pool_[v3952 + 2u];
						let v3956 = ((bitcast<f32>(v3955.x) * v3950) + ((bitcast<f32>(v3953.x) * v3948) + (bitcast<f32>(v3954.x) * v3949)));
						let v3957 = ((bitcast<f32>(v3955.y) * v3950) + ((bitcast<f32>(v3953.y) * v3948) + (bitcast<f32>(v3954.y) * v3949)));
						let v3958 = ((bitcast<f32>(v3955.z) * v3950) + ((bitcast<f32>(v3953.z) * v3948) + (bitcast<f32>(v3954.z) * v3949)));
						let v3959 = colliders_[v3854 + 5u];
						let v3960 = colliders_[v3854 + 6u];
						let v3961 = (((bitcast<f32>(v3959.x) * v3956) + (bitcast<f32>(v3959.w) * v3957)) + (v3958 * bitcast<f32>(v3960.z)));
						let v3962 = (((bitcast<f32>(v3959.y) * v3956) + (bitcast<f32>(v3960.x) * v3957)) + (v3958 * bitcast<f32>(v3960.w)));
						let v3963 = (((bitcast<f32>(v3959.z) * v3956) + (bitcast<f32>(v3960.y) * v3957)) + (v3958 * bitcast<f32>(v3920.x)));
						v3871 = (((v3878 * v3961) + (v3882 * v3962)) + (v3887 * v3963));
						v3872 = (((v3876 * v3961) + (v3881 * v3962)) + (v3886 * v3963));
						v3873 = (((v3875 * v3961) + (v3880 * v3962)) + (v3885 * v3963));
					}
					let v3964 = (v3867 + v3873);
					let v3965 = (v3868 + v3872);
					let v3966 = (v3869 + v3871);
					let v3967 = (v2030 - v3964);
					let v3968 = (v2029 - v3965);
					let v3969 = (v2028 - v3966);
					let v3970 = (1f / v23);
					let v3971 = (((v3969 * ((v3970 * (v2031 - v14)) - v3966)) + ((v3967 * ((v3970 * (v2033 - v12)) - v3964)) + (v3968 * ((v3970 * (v2032 - v13)) - v3965)))) / ((((v3967 * v3967) + (v3968 * v3968)) + (v3969 * v3969)) + 1e-20f));
					let v3972 = (min(max(v3971, 0f), 1f) + (-1f));
					let v3973 = (v3967 * v3972);
					let v3974 = (v3968 * v3972);
					let v3975 = (v3969 * v3972);
					let v3976 = (v2030 + v3973);
					let v3977 = (v2029 + v3974);
					let v3978 = (v2028 + v3975);
					let v3979 = ((v3975 * v3975) + ((v3973 * v3973) + (v3974 * v3974)));
					if (!(v3979 == 0f)) {
						let v3980 = colliders_[v3854 + 24u];
						let v3981 = bitcast<f32>(v3980.z);
						if (!(v3981 == 0f)) {
							let v3982 = (v2033 - v3861);
							let v3983 = (v2032 - v3862);
							let v3984 = (v2031 - v3863);
							let v3985 = (1f / v3981);
							let v3986 = (((v3984 * v3974) - (v3983 * v3975)) * v3985);
							let v3987 = (((v3982 * v3975) - (v3984 * v3973)) * v3985);
							let v3988 = (((v3983 * v3973) - (v3982 * v3974)) * v3985);
							let v3989 = signature_[15u].x;
							let v3990 = v3989 * 2u + v3852 * 31u;
							let v3991 = wide_from_float(min(max((v3973 * (-16777216f)), (-1e+15f)), 1e+15f));
							let v3992 = u32(atomicAdd(&impulse_sums_[v3990 * 2u], u32(v3991.x)));
							let v3993 = (u32((v3992 > (v3991.x ^ 4294967295u))) + vec2u(v3991.y >> 0u, 0u).x);
							if (v3993 != 0u) {
								atomicAdd(&impulse_sums_[v3990 * 2u + 1u], u32(v3993));
							}
							let v3994 = wide_from_float(min(max((v3974 * (-16777216f)), (-1e+15f)), 1e+15f));
							let v3995 = u32(atomicAdd(&impulse_sums_[v3990 * 2u + 2u], u32(v3994.x)));
							let v3996 = (u32((v3995 > (v3994.x ^ 4294967295u))) + vec2u(v3994.y >> 0u, 0u).x);
							if (v3996 != 0u) {
								atomicAdd(&impulse_sums_[v3990 * 2u + 3u], u32(v3996));
							}
							let v3997 = wide_from_float(min(max((v3975 * (-16777216f)), (-1e+15f)), 1e+15f));
							let v3998 = u32(atomicAdd(&impulse_sums_[v3990 * 2u + 4u], u32(v3997.x)));
							let v3999 = (u32((v3998 > (v3997.x ^ 4294967295u))) + vec2u(v3997.y >> 0u, 0u).x);
							if (v3999 != 0u) {
								atomicAdd(&impulse_sums_[v3990 * 2u + 5u], u32(v3999));
							}
							let v4000 = wide_from_float(min(max((v3986 * 16777216f), (-1e+15f)), 1e+15f));
							let v4001 = u32(atomicAdd(&impulse_sums_[v3990 * 2u + 6u], u32(v4000.x)));
							let v4002 = (u32((v4001 > (v4000.x ^ 4294967295u))) + vec2u(v4000.y >> 0u, 0u).x);
							if (v4002 != 0u) {
								atomicAdd(&impulse_sums_[v3990 * 2u + 7u], u32(v4002));
							}
							let v4003 = wide_from_float(min(max((v3987 * 16777216f), (-1e+15f)), 1e+15f));
							let v4004 = u32(atomicAdd(&impulse_sums_[v3990 * 2u + 8u], u32(v4003.x)));
							let v4005 = (u32((v4004 > (v4003.x ^ 4294967295u))) + vec2u(v4003.y >> 0u, 0u).x);
							if (v4005 != 0u) {
								atomicAdd(&impulse_sums_[v3990 * 2u + 9u], u32(v4005));
							}
							let v4006 = wide_from_float(min(max((v3988 * 16777216f), (-1e+15f)), 1e+15f));
							let v4007 = u32(atomicAdd(&impulse_sums_[v3990 * 2u + 10u], u32(v4006.x)));
							let v4008 = (u32((v4007 > (v4006.x ^ 4294967295u))) + vec2u(v4006.y >> 0u, 0u).x);
							if (v4008 != 0u) {
								atomicAdd(&impulse_sums_[v3990 * 2u + 11u], u32(v4008));
							}
						}
						let v4009 = inverseSqrt((v3979 + 1e-30f));
						let v4010 = colliders_[v3854 + 24u];
						if (v4010.w != 4294967295u) {
							let v4011 = (v3975 * v4009);
							let v4012 = (v3974 * v4009);
							let v4013 = (v3973 * v4009);
							let v4014 = signature_[14u].x;
							let v4015 = v4014 * 2u + v4010.w * 77u;
							let v4016 = bodies_[v4015 + 4u];
							let v4017 = bodies_[v4015 + 5u];
							let v4018 = (v2033 - bitcast<f32>(v4016.y));
							let v4019 = (v2032 - bitcast<f32>(v4017.x));
							let v4020 = (v2031 - bitcast<f32>(v4017.y));
							let v4021 = ((v4011 * v4019) - (v4012 * v4020));
							let v4022 = ((v4013 * v4020) - (v4011 * v4018));
							let v4023 = ((v4012 * v4018) - (v4013 * v4019));
							let v4024 = bodies_[v4015 + 66u];
							let v4025 = bodies_[v4015 + 67u];
							let v4026 = bodies_[v4015 + 68u];
							let v4027 = bodies_[v4015 + 69u];
							let v4028 = bodies_[v4015 + 70u];
							let v4029 = ((v4021 * (((bitcast<f32>(v4024.y) * v4021) + (v4022 * bitcast<f32>(v4026.x))) + (v4023 * bitcast<f32>(v4027.y)))) + (v4022 * (((bitcast<f32>(v4025.x) * v4021) + (v4022 * bitcast<f32>(v4026.y))) + (v4023 * bitcast<f32>(v4028.x)))));
							let v4030 = signature_[15u].x;
							let v4031 = v4030 * 2u + v3852 * 31u;
							let v4032 = ((bitcast<f32>(v4024.x) + (v4029 + (v4023 * (((v4021 * bitcast<f32>(v4025.y)) + (v4022 * bitcast<f32>(v4027.x))) + (v4023 * bitcast<f32>(v4028.y)))))) * 16777216f);
							let v4033 = wide_from_float(min(max(v4032, (-1e+15f)), 1e+15f));
							let v4034 = u32(atomicAdd(&impulse_sums_[v4031 * 2u + 12u], u32(v4033.x)));
							let v4035 = (u32((v4034 > (v4033.x ^ 4294967295u))) + vec2u(v4033.y >> 0u, 0u).x);
							if (v4035 != 0u) {
								atomicAdd(&impulse_sums_[v4031 * 2u + 13u], u32(v4035));
							}
						}
					}
					v3849 = v3978;
					v3850 = v3977;
					v3851 = v3976;
				}
				v3630 = v3849;
				v3631 = v3850;
				v3632 = v3851;
			}
			let v4036 = bitcast<f32>(signature_[0u].w);
			let v4037 = state_[v7 + 8u];
			let v4038 = (((v4037.x * u32(i32(floor(min(max((v2031 * v4036), (-1e+09f)), 1e+09f))))) + u32(i32(floor(min(max((v2033 * v4036), (-1e+09f)), 1e+09f))))) + (v4037.y * u32(i32(floor(min(max((v2032 * v4036), (-1e+09f)), 1e+09f))))));
			let v4039 = state_[v7 + 7u];
			let v4040 = (v4038 & v4039.w);
			let v4041 = signature_[19u].x;
			let v4042 = v4041 * 4u + v6;
			cell_[v4042] = v4040;
			let v4043 = signature_[20u].z;
			let v4044 = signature_[19u].z;
			let v4045 = v4044 * 4u + v4040;
			let v4046 = u32(atomicAdd(&cell_count_[v4045], u32(1u)));
			point_[v10].x = bitcast<u32>(v2033);
			point_[v10].y = bitcast<u32>(v2032);
			point_[v10].z = bitcast<u32>(v2031);
			motion_[v16].x = bitcast<u32>(v3632);
			motion_[v16].y = bitcast<u32>(v3631);
			motion_[v16].z = bitcast<u32>(v3630);
			var v4047 = v4046;
			if (signature_[20u].w != 0u) {
				let v4048 = v4043 * 4u + v4040;
				let v4049 = u32(atomicExchange(&cell_last_[v4048], u32(v6)));
				v4047 = v4049;
			}
			let v4050 = signature_[20u].x;
			let v4051 = v4050 * 4u + v6;
			arrival_[v4051] = v4047;
		}
	}
}
